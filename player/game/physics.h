/* Velocity and gravity, and what solid objects do when they run into each other. */
#pragma once

#include "player/game/pose.h"

typedef struct {
    Object *object;
    Box box;
} Body;

void physics_advance(Game *game, Object *object, double seconds);
/* Pushes two bodies apart if they overlap, and turns their speeds about. Only one that has a speed
 * or gravity gives way: the rest are walls, however scripts move them. */
void physics_separate(Game *game, Body *first, Body *second);
