#include "player/session/stepping.h"

#include "player/game/hit_test.h"
#include "player/session/gestures.h"

#include <string.h>

typedef struct {
    double x;
    uint64_t serial;
    Object *object;
} Stop;

static int compare_stops(const void *a, const void *b) {
    const Stop *one = a, *other = b;
    if (one->x != other->x)
        return one->x < other->x ? -1 : 1;
    return (one->serial > other->serial) - (one->serial < other->serial);
}

static Stop stop_at(Object *object) {
    return (Stop){object->pose.x, object->serial, object};
}

/* Once something is picked up, the steps go to where it could be put down. */
static bool aim_at(Game *game, Object *object, Pixel *pixel) {
    const Object *picked = stage_object(game, game->scene.pointer.picked);
    if (!object->pose.visible || !object->touchable)
        return false;
    if (picked && picked != object)
        return aim_to_drop(game, object, picked, pixel);
    return hit_test_wants_presses(game, object) && aim_to_press(game, object, pixel);
}

static void give(Game *game, InputKind kind, Pixel pixel) {
    game_input(game, &(Input){.kind = kind, .x = pixel.x, .y = pixel.y});
}

/* From left to right, or back, and round again. */
static void step(Stepping *stepping, Game *game, bool forward) {
    const Stage *stage = &game->scene.stage;
    size_t count = stage->painted.count, first = 0;
    Stop *stops = calloc(count + 1, sizeof *stops);
    if (!stops) {
        game_fail_no_memory(game);
        return;
    }
    stage_arrange(game);
    for (size_t i = 0; i < count; i++)
        stops[i] = stop_at(stage->painted.items[i]);
    qsort(stops, count, sizeof *stops, compare_stops);
    Object *chosen = stage_object(game, stepping->chosen);
    for (size_t i = 0; i < count; i++)
        if (stops[i].object == chosen)
            first = forward ? i + 1 : count - i;
    for (size_t i = 0; i < count; i++) {
        size_t place = (first + i) % count;
        Object *object = stops[forward ? place : count - 1 - place].object;
        Pixel pixel;
        if (aim_at(game, object, &pixel)) {
            *stepping = (Stepping){object->ref, pixel.x, pixel.y, stepping->key_taken};
            give(game, INPUT_MOVE, pixel);
            break;
        }
    }
    free(stops);
    game->ring.shows = true;
    game_restart_idle_time(game);
}

static Pixel pointer_place(const Game *game) {
    return (Pixel){game->scene.pointer.x, game->scene.pointer.y};
}

/* The thing may have moved since the step, and a child with a switch cannot chase it. */
static Pixel place_to_press(const Stepping *stepping, Game *game) {
    Object *chosen = stage_object(game, stepping->chosen);
    Pixel pixel;
    stage_arrange(game);
    return chosen && aim_at(game, chosen, &pixel) ? pixel : pointer_place(game);
}

static bool take_key(Stepping *stepping, Game *game, const char *key) {
    const Settings *settings = game->settings;
    if (!settings->scanning || game->cinema.movie)
        return false;
    bool chooses = strcmp(key, settings->choose_key) == 0;
    if (!chooses && strcmp(key, settings->next_key) != 0)
        return false;
    if (chooses && stage_object(game, stepping->chosen)) {
        Pixel pixel = place_to_press(stepping, game);
        give(game, INPUT_PRESS, pixel);
        give(game, INPUT_RELEASE, pixel);
    } else {
        step(stepping, game, true);
    }
    return true;
}

static void take_pointer(Stepping *stepping, Game *game, const Input *input) {
    Pixel pixel = {input->x, input->y};
    if (stepping->chosen && pixel.x == stepping->x && pixel.y == stepping->y) {
        pixel = input->kind == INPUT_PRESS ? place_to_press(stepping, game) : pointer_place(game);
    } else {
        stepping->chosen = 0;
        game->ring.shows = input->by_gamepad;
    }
    give(game, input->kind, pixel);
}

void stepping_pass_input(Stepping *stepping, Game *game, const Input *input) {
    bool is_that_keys_letter = stepping->key_taken && input->kind == INPUT_TYPED;
    stepping->key_taken = input->kind == INPUT_KEY && take_key(stepping, game, input->text);
    if (stepping->key_taken || is_that_keys_letter)
        return;
    if (input->kind == INPUT_STEP_NEXT || input->kind == INPUT_STEP_PREVIOUS)
        step(stepping, game, input->kind == INPUT_STEP_NEXT);
    else if (input->kind == INPUT_MOVE || input->kind == INPUT_PRESS ||
             input->kind == INPUT_RELEASE)
        take_pointer(stepping, game, input);
    else
        game_input(game, input);
}
