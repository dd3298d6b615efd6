/* What speed, gravity, force and friction do to one object. A frame's change of speed is made half
 * before the object moves and half after, which makes a throw the same at any frame rate. */
#pragma once

#include "player/game/pose.h"

/* Whether it moves by itself. A solid object that does not is a wall, however scripts move it. */
bool physics_moves(const Game *game, const Object *object);
void physics_accelerate(Object *object, double seconds);
/* The whole frame, for an object that nothing can stop. */
void physics_fly(Object *object, double seconds);

static inline double physics_mass(const Object *object) {
    return object->mass > 0 ? fmax(object->mass, 1e-6) : 1;
}
