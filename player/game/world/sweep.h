/* Where a moving box first meets another. All movement and sight come down to this. */
#pragma once

#include "player/game/world/geometry.h"

/* Of the box that moves, in the order of SIDE_CHOICES. */
typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_UP, SIDE_DOWN, SIDE_COUNT } Side;

/* Boxes that overlap by less than this only touch. It is far above any rounding error. */
#define SWEEP_TOUCH 1e-3

typedef struct {
    double time; /* how much of the way was clear, from 0 to 1 */
    Side side;
    bool at_corner;
} Impact;

#define NO_IMPACT ((Impact){.time = 1})

/* True when the obstacle is met sooner than `first`, which it then replaces. One that the box is
 * already inside is never met, and a one-way obstacle only from above. */
bool sweep_box(Box box, Point by, Box obstacle, bool one_way, Impact *first);
/* The same, but a box that is wedged partly inside is still stopped by its middle. */
bool sweep_wall(Box box, Point by, Box wall, bool one_way, Impact *first);

/* The shortest move along one axis that takes a box out of an obstacle. */
Point way_out(Box box, Box obstacle);

static inline bool box_is_inside(Box box, Box obstacle) {
    return boxes_overlap(box_grown(box, -SWEEP_TOUCH, -SWEEP_TOUCH), obstacle);
}

/* A point with just enough size not to slip along the seam between two tiles. */
static inline Box box_of_point(Point point) {
    return box_grown((Box){point.x, point.y, point.x, point.y}, 0.01, 0.01);
}

static inline bool side_is_level(Side side) {
    return side <= SIDE_RIGHT;
}

/* One pixel towards a side. */
static inline Point side_direction(Side side) {
    static const Point directions[SIDE_COUNT] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    return directions[side];
}
