#include "player/game/builtins/builtins.h"

#include "player/game/flourish.h"
#include "player/game/path.h"
#include "player/game/tween.h"
#include "player/game/walk.h"

CallOutcome builtin_play(Game *game, Call *call) {
    Object *object = call_receiver(game, call);
    Animation *animation = animation_find(object, call->arguments[1].string, call->fault);
    if (!animation)
        return CALL_FAULT;
    animation_play(game, object, animation, call->ticket);
    return CALL_SLEEP;
}

CallOutcome builtin_repeat(Game *game, Call *call) {
    return call_outcome(
        animation_repeat(game, call_receiver(game, call), call->arguments[1].string, call->fault));
}

CallOutcome builtin_stop(Game *game, Call *call) {
    Object *object = call_receiver(game, call);
    tweens_stop(game, object);
    walk_stop(game, object);
    animation_stop(game, object);
    object->vx = object->vy = 0;
    return CALL_DONE;
}

CallOutcome builtin_wait_for_marker(Game *game, Call *call) {
    return animation_wait_for_marker(game, call_receiver(game, call), call->arguments[1].string,
                                     call->ticket, call->fault);
}

/* MoveTo and Tween both end with the seconds and the easing. */
static CallOutcome start_tween(Game *game, Call *call, TweenPlan plan) {
    plan.seconds = call->arguments[3].number;
    plan.ticket = call->ticket;
    plan.easing = (Easing)call_choice(call, 4, EASING_CHOICES);
    return tween_start(game, call_receiver(game, call), &plan, call->fault);
}

CallOutcome builtin_move_to(Game *game, Call *call) {
    TweenPlan plan = {.fields = {FIELD_X, FIELD_Y},
                      .targets = {call->arguments[1].number, call->arguments[2].number},
                      .field_count = 2};
    return start_tween(game, call, plan);
}

CallOutcome builtin_tween(Game *game, Call *call) {
    const char *field = call->arguments[1].string;
    TweenPlan plan = {
        .fields = {field_find(field)}, .targets = {call->arguments[2].number}, .field_count = 1};
    return start_tween(game, call, plan);
}

CallOutcome builtin_follow(Game *game, Call *call) {
    const KeyPath *path = path_find(game, call->arguments[1].string, call->fault);
    return path ? tween_follow(game, call_receiver(game, call), path, call->ticket, call->fault)
                : CALL_FAULT;
}

CallOutcome builtin_appear(Game *game, Call *call) {
    flourish_start(game, call_receiver(game, call), FLOURISH_APPEAR, call->ticket);
    return CALL_SLEEP;
}

CallOutcome builtin_activate(Game *game, Call *call) {
    flourish_start(game, call_receiver(game, call), FLOURISH_ACTIVATE, call->ticket);
    return CALL_SLEEP;
}

CallOutcome builtin_glow(Game *game, Call *call) {
    animation_set_glowing(game, call_receiver(game, call),
                          call->count < 2 || call->arguments[1].boolean);
    return CALL_DONE;
}

CallOutcome builtin_touches(Game *game, Call *call) {
    Object *object = call_receiver(game, call);
    Object *other = stage_object(game, call->arguments[1].object);
    if (!other)
        return call_return(call, value_boolean(false));
    Pose pose = pose_of(game, object), other_pose = pose_of(game, other);
    return call_return(call, value_boolean(boxes_overlap(object_bounds(game, object, &pose),
                                                         object_bounds(game, other, &other_pose))));
}
