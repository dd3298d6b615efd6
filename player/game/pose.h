/* The geometry of objects: from their own fields to the stage, and back. */
#pragma once

#include "player/game/object.h"

Pose pose_of(const Game *game, const Object *object);
/* The same in background pixels, and without the swell of an Appear or an Activate. */
Pose pose_in_world(const Game *game, const Object *object);

static inline Point pose_place(Pose pose) {
    return (Point){pose.x, pose.y};
}

/* Between the stage and an object's own space, where its centre is the origin. */
Point pose_to_stage(const Pose *pose, Point local);
Point pose_from_stage(const Pose *pose, Point on_stage);

/* Sets x and y so that the object's centre shows at a point of the stage. */
void object_place_on_stage(const Game *game, Object *object, Point on_stage);
/* Moves it by so many background pixels, whatever carries it. */
void object_shift(const Game *game, Object *object, Point by);

/* Whether a designer gave it a width or a height. */
bool object_has_box(const Object *object);
/* Its `width` and `height` fields. */
Point object_size(Game *game, Object *object);
/* The upright box on the stage around the box that it was given, or else around its paint. */
Box object_bounds(Game *game, Object *object, const Pose *pose);
