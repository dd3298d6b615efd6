/* The geometry of objects: from their own fields to the stage, and back. */
#pragma once

#include "player/game/object.h"

typedef struct {
    double x, y;
} Point;

typedef struct {
    double left, top, right, bottom;
} Box;

Pose pose_of(const Game *game, const Object *object);

/* Between the stage and an object's own space, where its centre is the origin. */
Point pose_to_stage(const Pose *pose, Point local);
Point pose_from_stage(const Pose *pose, Point on_stage);

/* Sets x and y so that the object's centre shows at a point of the stage. */
void object_place_on_stage(const Game *game, Object *object, Point on_stage);

/* Whether a designer gave it a width or a height. */
bool object_has_box(const Object *object);
/* Its `width` and `height` fields. */
Point object_size(Game *game, Object *object);
/* The upright box on the stage around the box that it was given, or else around its paint. */
Box object_bounds(Game *game, Object *object, const Pose *pose);

static inline Point point_between(Point from, Point to, double progress) {
    return (Point){from.x + (to.x - from.x) * progress, from.y + (to.y - from.y) * progress};
}

static inline bool boxes_overlap(Box a, Box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/* Far enough off any stage, and near enough that sums and conversions stay exact. */
static inline double within_reach(double value) {
    return double_clamp(value, -1e9, 1e9);
}
