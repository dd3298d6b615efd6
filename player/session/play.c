#include "player/session/play.h"

#include "player/session/claims.h"
#include "player/session/gestures.h"
#include "player/session/pretend.h"
#include "player/system/screenshot.h"

/* Clones share a name with their original, which is often hidden. */
static Object *find_object(Game *game, const char *name, Error *error) {
    Object *first = stage_named(game, name, NULL);
    if (!first)
        stage_explain_missing(game, name, error);
    for (Object *object = first; object; object = stage_named(game, name, object))
        if (pose_of(game, object).visible)
            return object;
    return first;
}

/* `dragged` is NULL for where a press goes, and otherwise what is to be dropped there. */
static bool find_pixel(Game *game, Place place, const Place *dragged, Pixel *pixel, Error *error) {
    *pixel = (Pixel){place.x, place.y};
    if (!place.object)
        return true;
    Object *object = find_object(game, place.object, error);
    if (!object)
        return false;
    if (dragged)
        aim_to_drop(game, object,
                    dragged->object ? find_object(game, dragged->object, error) : NULL, pixel);
    else
        aim_to_press(game, object, pixel);
    return pixel_is_on_stage(game, *pixel) ||
           error_set(error, "'%s' is off the stage, at %d, %d", place.object, pixel->x, pixel->y);
}

static bool run_pointer_step(Session *session, const PlayStep *step, Error *error) {
    Pixel at, to;
    if (!find_pixel(session->game, step->places[0], NULL, &at, error))
        return false;
    switch (step->kind) {
    case STEP_CLICK: gesture_click(session, at); break;
    case STEP_POINT: gesture_pointer(session, INPUT_MOVE, at); break;
    case STEP_PRESS: gesture_pointer(session, INPUT_PRESS, at); break;
    case STEP_RELEASE: gesture_pointer(session, INPUT_RELEASE, at); break;
    default:
        if (!find_pixel(session->game, step->places[1], &step->places[0], &to, error))
            return false;
        gesture_drag(session, at, to);
    }
    return true;
}

static bool take_shot(Session *session, const char *path, Error *error) {
    const Image *stage = session_stage(session);
    return !stage || screenshot_write(stage, path, error);
}

static bool run_step(Session *session, const PlayStep *step, Random *random, Error *error) {
    switch (step->kind) {
    case STEP_WAIT: session_wait(session, step->seconds); return true;
    case STEP_NEXT: session_frame(session, &(Input){.kind = INPUT_STEP_NEXT}); return true;
    case STEP_PREVIOUS: session_frame(session, &(Input){.kind = INPUT_STEP_PREVIOUS}); return true;
    case STEP_CHOOSE:
        gesture_click(session, (Pixel){session->stepping.x, session->stepping.y});
        return true;
    case STEP_KEY: gesture_key(session, step->text); return true;
    case STEP_HOLD:
    case STEP_LET_GO:
    case STEP_TAP:
        if (step->kind != STEP_LET_GO)
            gesture_action(session, INPUT_HOLD, step->action, step->player);
        if (step->kind != STEP_HOLD)
            gesture_action(session, INPUT_LET_GO, step->action, step->player);
        return true;
    case STEP_TYPE: gesture_type(session, step->text); return true;
    case STEP_FOLLOW: pretend_follow(session, step->seconds, step->tapping); return true;
    case STEP_MONKEY:
        for (size_t i = 0; i < step->spared.count; i++)
            if (!find_object(session->game, step->spared.items[i], error))
                return false;
        pretend_monkey(session, step->seconds, step->spared, random);
        return true;
    case STEP_MOVE: return pretend_move(session, true, error);
    case STEP_MISS: return pretend_move(session, false, error);
    case STEP_SHOT: return take_shot(session, step->text, error);
    case STEP_EXPECT:
        return claim_check(session->game, &step->claim, error) ||
               error_prefix(error, "expected %s", step->text);
    default: return run_pointer_step(session, step, error);
    }
}

/* These look at the game without running it, so they can follow the step that ended it. */
static bool only_looks(const PlayStep *step) {
    return step->kind == STEP_EXPECT || step->kind == STEP_SHOT;
}

bool play_run(Session *session, const PlayFile *file) {
    /* Apart from the scripts' own generator, so that neither disturbs the other. */
    Random random = {~session->game->options.seed};
    bool passed = true, cut_short = false;
    for (size_t i = 0; i < file->steps.count && !session->failed; i++) {
        const PlayStep *step = &file->steps.items[i];
        Error error;
        cut_short |= session_is_over(session) && !only_looks(step);
        if (cut_short && !only_looks(step))
            continue;
        if (cut_short)
            error_set(&error, "the game had ended before this step");
        else if (run_step(session, step, &random, &error))
            continue;
        error_prefix(&error, "%s:%d: error", file->path, step->line);
        session->game->options.log(error.message);
        passed = false;
        if (cut_short || step->kind != STEP_EXPECT)
            break;
    }
    return passed;
}
