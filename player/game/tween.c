#include "player/game/tween.h"

#include "player/game/fields.h"
#include "player/game/game.h"
#include "player/game/path.h"
#include "player/game/walk.h"

#include <math.h>

struct Tween {
    TweenPlan plan;
    double starts[TWEEN_MAX_FIELDS];
    Timing timing;
    Tween *next;
};

static void remove_tween(Tween **link) {
    Tween *tween = *link;
    *link = tween->next;
    free(tween);
}

static void end_tween(Game *game, Tween **link) {
    timing_end(game, &(*link)->timing);
    remove_tween(link);
}

static bool changes(const TweenPlan *plan, FieldId field) {
    for (int i = 0; i < plan->field_count; i++)
        if (plan->fields[i] == field)
            return true;
    return false;
}

void tweens_stop_field(Game *game, Object *object, FieldId field) {
    Tween **link = &object->tweens;
    while (*link && !changes(&(*link)->plan, field))
        link = &(*link)->next;
    if (*link)
        end_tween(game, link);
}

void tweens_stop(Game *game, Object *object) {
    while (object->tweens)
        end_tween(game, &object->tweens);
}

void tweens_free(Object *object) {
    while (object->tweens)
        remove_tween(&object->tweens);
}

static void place_on_path(Object *object, const Tween *tween, bool finished) {
    const KeyPath *path = tween->plan.path;
    Point point = path_point(path, finished ? tween->plan.seconds : tween->timing.elapsed);
    object->x = within_reach(point.x + (path->relative ? tween->starts[0] - path->keys[0].x : 0));
    object->y = within_reach(point.y + (path->relative ? tween->starts[1] - path->keys[0].y : 0));
}

static void apply(Game *game, Object *object, const Tween *tween, bool finished) {
    const TweenPlan *plan = &tween->plan;
    if (plan->path) {
        place_on_path(object, tween, finished);
        return;
    }
    double progress = finished ? 1 : easing_apply(plan->easing, timing_fraction(&tween->timing));
    Error unused; /* setting a finite number cannot fail */
    for (int i = 0; i < plan->field_count; i++) {
        double start = tween->starts[i], target = within_reach(plan->targets[i]);
        double value = finished ? target : start + (target - start) * progress;
        field_set(game, object, plan->fields[i], value_number(value), &unused);
    }
}

CallOutcome tween_start(Game *game, Object *object, const TweenPlan *plan, Error *error) {
    Tween tween = {.plan = *plan};
    for (int i = 0; i < plan->field_count; i++) {
        tweens_stop_field(game, object, plan->fields[i]);
        if (plan->fields[i] == FIELD_X || plan->fields[i] == FIELD_Y)
            walk_stop(game, object);
        tween.starts[i] = field_get(game, object, plan->fields[i]).number;
    }
    if (!timing_start(game, &tween.timing, plan->seconds, plan->ticket)) {
        apply(game, object, &tween, true);
        return CALL_DONE;
    }
    tween.next = object->tweens;
    Tween *kept = malloc(sizeof *kept);
    if (!kept) {
        error_no_memory(error);
        return CALL_FAULT;
    }
    *kept = tween;
    object->tweens = kept;
    return CALL_SLEEP;
}

CallOutcome tween_follow(Game *game, Object *object, const KeyPath *path, Ticket ticket,
                         Error *error) {
    TweenPlan plan = {.fields = {FIELD_X, FIELD_Y},
                      .field_count = 2,
                      .seconds = path_seconds(path),
                      .ticket = ticket,
                      .path = path};
    return tween_start(game, object, &plan, error);
}

const KeyPath *tweens_looping_path(const Object *object) {
    for (const Tween *tween = object->tweens; tween; tween = tween->next)
        if (!tween->plan.ticket)
            return tween->plan.path;
    return NULL;
}

void tweens_advance(Game *game, Object *object, double seconds) {
    for (Tween **link = &object->tweens; *link;) {
        Tween *tween = *link;
        bool loops = !tween->plan.ticket;
        if (!loops && !vm_is_sleeping(game->vm, tween->plan.ticket)) {
            remove_tween(link);
            continue;
        }
        bool finished = timing_advance(&tween->timing, seconds) && !loops;
        if (loops)
            tween->timing.elapsed = fmod(tween->timing.elapsed, tween->plan.seconds);
        apply(game, object, tween, finished);
        if (finished)
            end_tween(game, link);
        else
            link = &tween->next;
    }
}
