/* Moves boxes through one frame so that none passes a wall. It knows nothing of objects: its owner
 * lists the bodies afresh for each frame. A zeroed Bodies is ready, and keeps its memory. */
#pragma once

#include "player/game/world/broad_phase.h"
#include "player/game/world/tile_grid.h"

typedef struct Body {
    void *owner;
    Box box;
    TileGrid grid; /* with a map, this is a wall of tiles, and the box is the whole map's */
    bool is_wall, one_way, ghost;
    Point speed;
    double mass, bounce;
    double gravity; /* only to know what stands on what, and which hops are too low to see */
    Point travel;   /* how far a wall goes from `box` in this frame */
    /* What it stood on in the last frame, and then in this one; or NULL. */
    struct Body *ground;

    unsigned blocked; /* the result: a bit for each Side on which it was stopped */
    unsigned braced;  /* the same, for what cannot give way */
    Point start;      /* its top left corner as the frame began */
    bool moved;
    uint32_t first_neighbour, neighbour_count;
} Body;

typedef struct {
    uint32_t first, second; /* indexes, the smaller first */
    Side side;              /* for a map, which can be met on each side in turn; otherwise 0 */
} Meeting;

typedef struct {
    ARRAY_OF(Body) all;
    /* Or NULL. Kin never meet. */
    bool (*are_kin)(const void *owner, const void *other);
    ARRAY_OF(Meeting) meetings; /* the result: what touched during the frame, in order, once each */

    BroadPhase search;
    ARRAY_OF(Box) reaches;
    ARRAY_OF(uint32_t) neighbours, walls;
    double seconds;
    bool out_of_memory;
} Bodies;

/* False when memory runs out. */
bool bodies_step(Bodies *bodies, double seconds);
void bodies_free(Bodies *bodies);

/* As sweep_box, against a body's box or its tiles. */
bool body_is_met(const Body *obstacle, Box box, Point by, Impact *first);
