#include "player/session/pretend.h"

#include "common/maths.h"
#include "player/game/hit_test.h"
#include "player/session/gestures.h"

#include <math.h>

#define REACTION_SECONDS 0.3
#define LONGEST_LISTEN 4.0 /* a host who never stops talking does not stop the child */
#define LONGEST_WAIT 60.0

typedef struct {
    Pixel from, to;
    bool is_drag, can_be_tapped;
} Move;

static bool plan_move(Game *game, Object *object, Object *target, Move *move) {
    move->is_drag = target != NULL;
    move->can_be_tapped = object && object->draggable;
    return object && aim_to_press(game, object, &move->from) &&
           (!target || aim_to_drop(game, target, object, &move->to));
}

/* An object may be Expected for a script that looks at the pointer itself, and so listens to
 * nothing. A child would press where it is. */
static bool plan_named_move(Game *game, Expectation named, Move *move) {
    Object *object = stage_object(game, named.object);
    Object *target = stage_object(game, named.target);
    if (!object || plan_move(game, object, target, move))
        return object != NULL;
    if (!object->pose.visible || !object->touchable || hit_test_wants_presses(game, object))
        return false;
    if (target)
        aim_to_drop(game, target, object, &move->to);
    return pixel_is_on_stage(game, move->from);
}

static bool plan_right_move(Game *game, Move *move) {
    return plan_named_move(game, game->scene.expected, move);
}

/* The Decoy; or the right thing on another target; or another thing that a script is waiting for.
 */
static bool plan_wrong_move(Game *game, Move *move) {
    if (game->scene.decoy.object)
        return plan_named_move(game, game->scene.decoy, move);
    Object *object = stage_object(game, game->scene.expected.object);
    const Object *target = stage_object(game, game->scene.expected.target);
    const Stage *stage = &game->scene.stage;
    for (size_t i = stage->objects.count; object && i-- > 0;) {
        Object *other = stage->objects.items[i];
        if (other == object || other == target)
            continue;
        if (target ? plan_move(game, object, other, move)
                   : pointer_awaits(game, other) && plan_move(game, other, NULL, move))
            return true;
    }
    return false;
}

static bool time_is_left(const Session *session, double end) {
    return !session_is_over(session) && !time_is_up(session->game->time, end);
}

/* When the move is to be made, or 0 for whenever the child is ready. */
static double time_of_move(const Game *game, bool rightly) {
    return (rightly ? game->scene.expected : game->scene.decoy).time;
}

/* Listens first, or keeps the beat. Whether the moment for a move has come. */
static bool wait_for_moment(Session *session, bool rightly, double began, double end) {
    Game *game = session->game;
    double frame = 1 / session->fps;
    long frames = lround(fmax(fmin(REACTION_SECONDS, end - game->time) / frame, 1));
    for (; frames > 0 && session_frame(session, NULL); frames--)
        if (time_of_move(game, rightly) > 0)
            return fabs(time_of_move(game, rightly) - game->time) <= frame / 2 + 1e-9;
    return !game->speech.lines.count || game->time - began >= LONGEST_LISTEN;
}

static void make_move(Session *session, const Move *move, bool tapping) {
    if (move->is_drag && !(tapping && move->can_be_tapped))
        gesture_drag(session, move->from, move->to);
    else if (gesture_click(session, move->from) && move->is_drag)
        gesture_click(session, move->to);
}

/* False when the time runs out. */
static bool make_next_move(Session *session, bool rightly, bool tapping, double end) {
    Game *game = session->game;
    double began = game->time;
    while (time_is_left(session, end)) {
        if (!wait_for_moment(session, rightly, began, end))
            continue;
        Move move;
        if (!time_is_left(session, end) ||
            !(rightly ? plan_right_move : plan_wrong_move)(game, &move))
            continue;
        make_move(session, &move, tapping);
        return true;
    }
    return false;
}

void pretend_follow(Session *session, double seconds, bool tapping) {
    double end = session->game->time + seconds;
    while (make_next_move(session, true, tapping, end))
        continue;
}

bool pretend_move(Session *session, bool rightly, Error *error) {
    return make_next_move(session, rightly, false, session->game->time + LONGEST_WAIT) ||
           error_set(error, "there was no %s move to make in %g seconds",
                     rightly ? "expected" : "wrong", LONGEST_WAIT);
}

/* Half the time it is drawn to something that can be pressed. */
static Pixel wander(Game *game, Random *random) {
    Pixel anywhere = {0, 0}, aimed;
    anywhere.x = random_between(random, 0, game->title->stage_width - 1);
    anywhere.y = random_between(random, 0, game->title->stage_height - 1);
    if (random_between(random, 0, 1))
        return anywhere;
    const Stage *stage = &game->scene.stage;
    Object *chosen = NULL;
    int seen = 0;
    for (size_t i = 0; i < stage->objects.count; i++) {
        Object *object = stage->objects.items[i];
        if (object->visible && hit_test_wants_presses(game, object) &&
            random_between(random, 0, seen++) == 0)
            chosen = object;
    }
    return chosen && aim_to_press(game, chosen, &aimed) ? aimed : anywhere;
}

static void mash_key(Session *session, Random *random) {
    static const struct {
        const char *name, *typed;
    } keys[] = {{"Return", ""}, {"Escape", ""}, {"Backspace", ""}, {"Tab", ""},   {"Left", ""},
                {"Right", ""},  {"Up", ""},     {"Down", ""},      {"F1", ""},    {"Space", " "},
                {"A", "a"},     {"Q", "Q"},     {"Z", "z"},        {"E", "ë"},    {"1", "1"},
                {"7", "7"},     {"=", "="},     {"'", "\""},       {"Delete", ""}};
    int index = random_between(random, 0, (int)COUNT_OF(keys) - 1);
    if (gesture_key(session, keys[index].name))
        gesture_type(session, keys[index].typed);
}

/* A monkey that is to stay in the scene spares the menu too, which has a way out. */
static void mash_action(Session *session, bool may_leave, Random *random) {
    int player = random_between(random, 0, ACTION_PLAYERS - 1);
    Action action = (Action)random_between(random, 0, may_leave ? ACTION_MENU : ACTION_MENU - 1);
    bool is_held = session->game->scene.actions.held[player] >> action & 1;
    gesture_action(session, is_held ? INPUT_LET_GO : INPUT_HOLD, action, player);
}

static void let_go_of_actions(Session *session) {
    for (int player = 0; player < ACTION_PLAYERS; player++)
        for (Action action = 0; action < ACTION_COUNT; action++)
            if (session->game->scene.actions.held[player] >> action & 1)
                gesture_action(session, INPUT_LET_GO, action, player);
}

/* By its box, since a second tap can reach it through whatever a first tap picked up. */
static bool is_over(Game *game, Spared names, Pixel pixel) {
    Box touch = {pixel.x - 1, pixel.y - 1, pixel.x + 1, pixel.y + 1};
    stage_arrange(game);
    for (size_t i = 0; i < names.count; i++)
        for (Object *object = NULL; (object = stage_named(game, names.items[i], object));)
            if (object->pose.visible &&
                boxes_overlap(touch, object_bounds(game, object, &object->pose)))
                return true;
    return false;
}

void pretend_monkey(Session *session, double seconds, Spared spared, Random *random) {
    Game *game = session->game;
    double end = game->time + seconds;
    while (time_is_left(session, end)) {
        int choice = random_between(random, 1, 10);
        Pixel place = wander(game, random);
        if (game->scene.actions.players && random_between(random, 0, 1))
            mash_action(session, !spared.count, random);
        else if (choice > 8 || is_over(game, spared, place))
            mash_key(session, random);
        else if (choice > 6)
            gesture_drag(session, place, wander(game, random));
        else
            gesture_click(session, place);
        /* Mostly quick, with now and then a pause. */
        double pause = maths_power(random_fraction(random), 4);
        if (time_is_left(session, end))
            session_wait(session, fmin(pause, end - game->time));
    }
    let_go_of_actions(session);
}
