/* Objects that steer themselves to a place, after another object or away from it. A walk belongs to
 * a sleeping task, which is told whether it got there. The object owns its Walk. */
#pragma once

#include "player/game/pose.h"

typedef enum { WALK_TO, WALK_AFTER, WALK_AWAY } WalkKind;

typedef struct {
    WalkKind kind;
    Point goal;      /* for WALK_TO */
    ObjectRef other; /* for the rest */
    double speed;
    double distance; /* for WALK_AWAY */
    Ticket ticket;
} WalkPlan;

/* Ends the older walk, and whatever else was moving the object. */
CallOutcome walk_start(Game *game, Object *object, const WalkPlan *plan, Error *error);
/* Stops the object, if it is walking. */
void walk_stop(Game *game, Object *object);
void walk_free(Walk *walk);

/* Sets the speed of everything that walks. */
void walks_steer(Game *game, double seconds);
