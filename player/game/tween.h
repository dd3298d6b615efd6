/* Fields that change little by little. Each tween belongs to a sleeping task, and stops where it is
 * if that task ends. An object owns its tweens. */
#pragma once

#include "common/key_path.h"
#include "player/game/easing.h"
#include "player/game/object.h"

enum { TWEEN_MAX_FIELDS = 2 };

typedef struct {
    FieldId fields[TWEEN_MAX_FIELDS];
    double targets[TWEEN_MAX_FIELDS];
    int field_count;
    double seconds;
    Easing easing;
    Ticket ticket;       /* 0 for a path that goes round for ever */
    const KeyPath *path; /* or NULL: it takes the place of the targets and the easing */
} TweenPlan;

/* Ends the older tweens of the same fields. One that takes no time is done at once. */
CallOutcome tween_start(Game *game, Object *object, const TweenPlan *plan, Error *error);
/* Goes along a path once, or with no ticket round and round. */
CallOutcome tween_follow(Game *game, Object *object, const KeyPath *path, Ticket ticket,
                         Error *error);
/* The path that the object goes round, or NULL. */
const KeyPath *tweens_looping_path(const Object *object);
void tweens_advance(Game *game, Object *object, double seconds);

/* Ending a tween early leaves the field as it is, and wakes the task. */
void tweens_stop_field(Game *game, Object *object, FieldId field);
void tweens_stop(Game *game, Object *object);
void tweens_free(Object *object);
