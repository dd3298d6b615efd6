/* Where a Drawing's pixels fall, in whole numbers, so that drawing and hit testing agree with each
 * other and every processor agrees with the rest. */
#pragma once

#include "player/system/draw/cel.h"

enum { PLACEMENT_BITS = 24, PLACEMENT_ONE = 1 << PLACEMENT_BITS };

/* A point of the cel, in fixed point. The centres of its pixels are the whole numbers. */
typedef struct {
    int64_t x, y;
} CelPoint;

typedef struct {
    Rect bounds; /* empty when nothing can show */
    bool sharp;  /* each pixel of the cel lies on one of the stage, and `bounds` is its size */
    bool mirror_x, mirror_y;
    /* Unless it is sharp: what shows at the stage's (0, 0), and how that changes with each step. */
    CelPoint origin, right, down;
} Placement;

Placement placement_of(const Drawing *drawing);

static inline CelPoint placement_point(const Placement *placement, int x, int y) {
    return (CelPoint){placement->origin.x + x * placement->right.x + y * placement->down.x,
                      placement->origin.y + x * placement->right.y + y * placement->down.y};
}

static inline Placement placement_moved(Placement placement, int right, int down) {
    placement.origin = placement_point(&placement, -right, -down);
    placement.bounds.x += right;
    placement.bounds.y += down;
    return placement;
}

/* The part of a sharp cel that shows in an area inside its bounds. */
static inline Rect placement_source(const Placement *placement, Rect area) {
    Rect bounds = placement->bounds;
    int x = area.x - bounds.x, y = area.y - bounds.y;
    return (Rect){placement->mirror_x ? bounds.width - x - area.width : x,
                  placement->mirror_y ? bounds.height - y - area.height : y, area.width,
                  area.height};
}
