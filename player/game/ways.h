/* Ways through the scene for one object. All of these read the list of bodies, which the caller has
 * just made with collisions_list_bodies. */
#pragma once

#include "player/game/pose.h"
#include "player/game/world/bodies.h"
#include "player/game/world/way_finder.h"

typedef ARRAY_OF(Point) Way;

/* A step is one cell that a search takes up, or as much other work. */
enum { WAY_MOST_STEPS = 4000000, WORK_A_STEP = 100 };

/* Those of this frame, which bound its length however many objects want a way. */
typedef struct {
    size_t of_scripts, of_walks;
} WaySteps;

typedef struct {
    const Object *object;
    const Object *target; /* or NULL: it is never in the way */
    Point place;
    Box box;
} Traveller;

Traveller traveller_of(Game *game, Object *object, const Object *target);
/* Whether it would go round a body. */
bool traveller_minds(const Traveller *traveller, const Body *body);

/* How much of a straight move it could make before a wall, from 0 to 1. */
double way_clear_part(const Game *game, const Traveller *traveller, Point by);
/* The middles of the cells from there to the goal, or with no map the goal alone. Adds to `steps`,
 * and begins no search once that is past WAY_MOST_STEPS. */
WayOutcome way_plan(Game *game, const Traveller *traveller, Point goal, bool diagonal, Way *way,
                    size_t *steps);
