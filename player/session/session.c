#include "player/session/session.h"

#include "player/session/disc.h"
#include "player/system/clock.h"

#include <math.h>
#include <string.h>

enum { MOST_PICTURES_SKIPPED = 3 };
#define LONGEST_CATCH_UP 0.25

bool session_is_over(const Session *session) {
    return session->failed || session->game->state == GAME_EXIT;
}

static bool is_ending(const Input *input) {
    return input->kind == INPUT_RELEASE || input->kind == INPUT_LET_GO;
}

static bool is_action(const Input *input) {
    return input->kind == INPUT_HOLD || input->kind == INPUT_LET_GO;
}

static void drop_one_that_ends_nothing(Session *session) {
    int at = session->queued - 1;
    while (at > 0 && is_ending(&session->queue[at]))
        at--;
    memmove(session->queue + at, session->queue + at + 1,
            (size_t)(--session->queued - at) * sizeof(Input));
}

/* A move is worth nothing once the pointer has gone on, and a release is never dropped. An action
 * goes ahead of all else, since its key is a key and a letter too, and each takes a frame. */
void session_enqueue(Session *session, const Input *input) {
    bool has_place =
        input->kind == INPUT_MOVE || input->kind == INPUT_PRESS || input->kind == INPUT_RELEASE;
    if (session->queued && has_place && session->queue[session->queued - 1].kind == INPUT_MOVE)
        session->queued--;
    if (session->queued == SESSION_QUEUE_LENGTH && is_ending(input))
        drop_one_that_ends_nothing(session);
    if (session->queued == SESSION_QUEUE_LENGTH)
        return;
    int at = session->queued++;
    for (; is_action(input) && at > 0 && !is_action(&session->queue[at - 1]); at--)
        session->queue[at] = session->queue[at - 1];
    session->queue[at] = *input;
}

static void take_from_window(Session *session, const Input *input) {
    if (input->kind == INPUT_CLOSE) {
        game_input(session->game, input);
    } else if (input->kind == INPUT_FOCUS_LOST || input->kind == INPUT_FOCUS_GAINED) {
        /* A designer watches the game from another program's window. */
        session->paused = input->kind == INPUT_FOCUS_LOST && !session->watcher;
        audio_pause(session->game->audio, session->paused);
        if (session->paused)
            saves_flush(session->game);
    } else if (input->kind == INPUT_SWITCH_SCREEN) {
        saves_change_setting(session->game, "full_screen",
                             session->game->settings->full_screen ? "off" : "on", &(Error){0});
    } else if (!session->paused || is_ending(input)) {
        session_enqueue(session, input);
    }
}

static void wait_until_due(Session *session) {
    if (session->queued_in_scene != session->game->scenes_entered)
        session->queued = 0;
    session->queued_in_scene = session->game->scenes_entered;

    /* A switch is one of the keys, and must step and choose whatever the game. */
    const Settings *settings = session->game->settings;
    window_use_actions(session->window,
                       session->game->scene.actions.players && !session->game->cinema.movie,
                       settings->scanning ? NULL : &settings->actions);
    while (!session_is_over(session)) {
        Input input;
        double left = session->paused ? 0.5 : fmax(session->due - clock_seconds(), 0);
        if (window_next_input(session->window, left, &input))
            take_from_window(session, &input);
        else if (session->paused) /* another window may have uncovered ours */
            window_present(session->window, &(StageFrame){.stage = session->picture.stage});
        else if (clock_seconds() >= session->due)
            break;
    }
    double now = clock_seconds();
    session->due = (now - session->due > LONGEST_CATCH_UP ? now : session->due) + 1 / session->fps;
}

static bool dequeue(Session *session, Input *input) {
    if (!session->queued)
        return false;
    *input = session->queue[0];
    memmove(session->queue, session->queue + 1, (size_t)--session->queued * sizeof *input);
    return true;
}

/* A gamepad's next press goes where its step went. */
static void pass_input(Session *session, const Input *input) {
    stepping_pass_input(&session->stepping, session->game, input);
    if (session->window && (input->kind == INPUT_STEP_NEXT || input->kind == INPUT_STEP_PREVIOUS) &&
        session->stepping.chosen)
        window_move_pointer(session->window, session->stepping.x, session->stepping.y);
}

/* Scripts may change these at any time. */
static void dress_window(Window *window, const Game *game) {
    window_set_mode(window, window_mode_for(game->settings->kiosk, game->settings->full_screen));
    window_show_cursor(window, !cursor_is_drawn(game));
}

static void draw(Session *session) {
    session->pictures_skipped = 0;
    if (session->window)
        dress_window(session->window, session->game);
    game_draw_scene(session->game);
    if (session->watcher)
        watcher_draw(session->watcher, session->game);
    if (session->debugger)
        debugger_draw(session->debugger, session->game);
    session->failed = !game_finish_drawing(session->game, &session->picture, &session->failure);
    if (session->window && !session->failed)
        window_present(session->window, &session->picture);
}

static bool skips_picture(const Session *session) {
    bool is_behind = session->window && clock_seconds() > session->due &&
                     session->pictures_skipped < MOST_PICTURES_SKIPPED;
    return session->picture.stage &&
           (is_behind || session->pictures_skipped + 1 < session->draw_every);
}

bool session_frame(Session *session, const Input *input) {
    Input own;
    if (session->window && session->picture.stage) {
        disc_check(session);
        wait_until_due(session);
        if (!input && dequeue(session, &own))
            input = &own;
    }
    if (session_is_over(session))
        return false;

    double started = clock_seconds();
    if (session->recorder && session->stats.frames)
        recorder_add_frame(session->recorder, input);
    if (input &&
        !(session->debugger && debugger_take_input(session->debugger, session->game, input)))
        pass_input(session, input);
    session->failed = !game_step(session->game, 1 / session->fps, &session->failure);
    if (skips_picture(session))
        session->pictures_skipped++;
    else if (!session->failed)
        draw(session);
    double ended = clock_seconds();
    stats_add_frame(&session->stats, started, ended);
    if (session->debugger)
        debugger_add_frame(session->debugger, ended - started);
    if (!session->window)
        saves_keep_pace(session->game);
    return !session_is_over(session);
}

bool session_wait(Session *session, double seconds) {
    for (long frames = lround(fmax(seconds * session->fps, 1)); frames > 0; frames--)
        if (!session_frame(session, NULL))
            return false;
    return true;
}

const Image *session_stage(Session *session) {
    if (session->pictures_skipped && !session->failed)
        draw(session);
    return session->failed ? NULL : session->picture.stage;
}
