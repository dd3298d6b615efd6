#include "player/game/game.h"

#include "player/game/flourish.h"
#include "player/game/host.h"
#include "player/game/label.h"
#include "player/game/motion.h"
#include "player/game/render.h"
#include "player/game/scene.h"

#include <stdlib.h>
#include <string.h>

static bool start_vm(Game *game, Error *error) {
    VmHost host = host_for_game(game);
    game->vm = vm_create_in_place(game->title_assets.program, &host, game->options.seed, error);
    return game->vm || error_prefix(error, "%s: its scripts", pak_path(game->pak));
}

static bool enter_first_scene(Game *game, Error *error) {
    const char *name = game->options.scene ? game->options.scene : game->title->start;
    const PakEntry *scene = assets_find_entry(game, ASSET_SCENE, name, error);
    if (!scene && game->options.scene_may_be_gone)
        scene = assets_find_entry(game, ASSET_SCENE, game->title->start, error);
    if (!scene)
        return error_prefix(error, "%s", pak_path(game->pak));
    if (!scene_enter(game, scene, error))
        return false;
    if (!game->options.scene)
        cinema_show_intro(game);
    return true;
}

static bool start(Game *game, const char *path, Error *error) {
    game->pak = pak_open(path, error);
    if (!game->pak)
        return false;
    game->title = pak_title(game->pak);
    if (!saves_open(game, error) || !texts_open(game, error))
        return false;

    game->compositor =
        compositor_create(game->title->stage_width, game->title->stage_height, error);
    if (!game->compositor || !title_assets_load(game, error) || !start_vm(game, error))
        return false;
    game->audio = audio_open(game->pak, &game->options.audio, error);
    if (!game->audio)
        return false;
    saves_apply_volumes(game);
    return enter_first_scene(game, error);
}

Game *game_open(const char *path, const GameOptions *options, Error *error) {
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        error_no_memory(error);
        return NULL;
    }
    game->options = *options;
    game->previous_scene = "";
    if (start(game, path, error))
        return game;
    game_close(game, &(Error){0});
    return NULL;
}

bool game_close(Game *game, Error *error) {
    cinema_free(&game->cinema);
    if (game->scene.name)
        scene_leave(game);
    saves_close(game);
    bool ok = !game->audio || audio_close(game->audio, error);
    if (game->vm)
        vm_free(game->vm);
    if (game->compositor)
        compositor_free(game->compositor);
    transition_end(&game->transition);
    cel_free(game->ring.cel);
    frame_cache_free(&game->frames);
    texts_free(&game->texts);
    title_assets_free(&game->title_assets);
    if (game->pak)
        pak_close(game->pak);
    free(game);
    return ok;
}

void game_fail(Game *game, const Error *error) {
    if (!game->failed)
        game->failure = *error;
    game->failed = true;
}

void game_fail_no_memory(Game *game) {
    Error error;
    error_no_memory(&error);
    game_fail(game, &error);
}

static bool check_not_failed(const Game *game, Error *error) {
    if (game->failed)
        *error = game->failure;
    return !game->failed;
}

void game_wake(Game *game, Ticket *ticket) {
    if (*ticket)
        vm_wake(game->vm, *ticket, (Value){0});
    *ticket = 0;
}

void game_trace(const Game *game, const char *format, ...) {
    FILE *trace = game->options.trace;
    if (!trace)
        return;
    va_list arguments;
    va_start(arguments, format);
    fprintf(trace, "%.2f ", game->time);
    vfprintf(trace, format, arguments);
    fputc('\n', trace);
    va_end(arguments);
}

void game_restart_idle_time(Game *game) {
    game->scene.idle_seconds = 0;
    game->scene.idle_prompts = 0;
}

void game_input(Game *game, const Input *input) {
    if (cinema_take_input(game, input))
        return;
    switch (input->kind) {
    case INPUT_MOVE: pointer_move(game, input->x, input->y); break;
    case INPUT_PRESS:
        game_restart_idle_time(game);
        pointer_press(game, input->x, input->y);
        break;
    case INPUT_RELEASE: pointer_release(game, input->x, input->y); break;
    case INPUT_KEY:
    case INPUT_TYPED:
        game_restart_idle_time(game);
        stage_raise(game, input->kind == INPUT_KEY ? EVENT_KEY : EVENT_TYPED,
                    value_string(input->text));
        break;
    case INPUT_HOLD:
    case INPUT_LET_GO: actions_take_input(game, input); break;
    case INPUT_CLOSE: game->state = GAME_EXIT; break;
    default: break;
    }
}

static void count_idle_time(Game *game, double seconds) {
    static const double prompt_times[] = {7, 15, 25};
    Scene *scene = &game->scene;
    if (scene->pointer.down || scene->actions.held[0] || scene->actions.held[1])
        game_restart_idle_time(game);
    scene->idle_seconds += seconds;
    if (scene->idle_prompts < (int)COUNT_OF(prompt_times) &&
        time_is_up(scene->idle_seconds, prompt_times[scene->idle_prompts]))
        stage_raise(game, EVENT_IDLE, value_number(++scene->idle_prompts));
}

/* A new scene's scripts start in the same frame, so that it is never seen before they set it up. */
static bool run_scripts(Game *game, Error *error) {
    vm_run_frame(game->vm, game->script_delta);
    if (!game->next_scene || vm_status(game->vm).quit)
        return true;
    const PakEntry *next = game->next_scene;
    game->next_scene = NULL;
    game->previous_scene = game->scene.name;
    transition_begin(&game->transition, game->next_transition, game->last_picture);
    scene_leave(game);
    if (!scene_enter(game, next, error))
        return false;
    vm_run_frame(game->vm, 0);
    return true;
}

static void animate_objects(Game *game, double seconds) {
    const Stage *stage = &game->scene.stage;
    for (size_t i = 0; i < stage->objects.count; i++) {
        Object *object = stage->objects.items[i];
        animation_advance(game, object, seconds);
        if (object->flourish.kind != FLOURISH_NONE)
            flourish_advance(game, object, seconds);
    }
}

/* Scripts run at the frame's start, and the world then moves through the frame. So what a press
 * sets going shows in that frame's picture, and a one-second move wakes its task one second on. */
static bool step_scene(Game *game, double seconds, Error *error) {
    frame_cache_next_frame(&game->frames);
    labels_take_found_fonts(game);
    pointer_update_hover(game);
    music_update(game);
    game->scene.way_steps = (WaySteps){0};
    if (!run_scripts(game, error))
        return false;
    stage_sweep(game);
    memset(game->scene.actions.pressed, 0, sizeof game->scene.actions.pressed);
    motion_advance(game, seconds);
    camera_advance(game, seconds);
    pointer_finish_frame(game);
    animate_objects(game, seconds);
    particles_advance(game, seconds);
    fade_advance(game, seconds);
    transition_advance(&game->transition, seconds);
    speech_advance(game, seconds);
    count_idle_time(game, seconds);
    game->scene.stage.arranged = false;

    game->script_delta = seconds;
    if (vm_status(game->vm).quit)
        cinema_show_outro(game);
    return true;
}

static void warn_of_unread_stream(Game *game) {
    const PakEntry *entry = audio_take_read_failure(game->audio);
    if (!entry || entry == game->unread_asset)
        return;
    Error warning = {"it cannot be read, or is damaged"};
    assets_blame(game, entry, &warning);
    error_prefix(&warning, "warning");
    game->options.log(warning.message);
    game->unread_asset = entry;
}

bool game_step(Game *game, double seconds, Error *error) {
    if (cinema_step(game, seconds))
        actions_let_go(game);
    else if (!step_scene(game, seconds, error))
        return false;
    game->time += seconds;
    audio_advance(game->audio, game->time);
    warn_of_unread_stream(game);
    saves_finish_frame(game);
    return check_not_failed(game, error);
}

void game_draw_scene(Game *game) {
    compositor_begin(game->compositor);
    if (game->cinema.movie)
        cinema_draw(game);
    else
        render_scene(game);
    caption_draw(game);
    cursor_draw(game);
}

bool game_finish_drawing(Game *game, StageFrame *frame, Error *error) {
    if (!compositor_end(game->compositor, frame, error))
        return false;
    game->last_picture = frame->stage;
    return check_not_failed(game, error);
}
