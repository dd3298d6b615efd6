/* What is at a pixel of the stage. A sprite is where it is painted, unless it was given a box. */
#pragma once

#include "player/game/object.h"

/* The topmost touchable object that something listens to. A press on a child that nothing listens
 * to counts for its parent. */
Object *hit_test_press(Game *game, int x, int y);
/* The topmost touchable object, other than the one being dropped and what it carries. */
Object *hit_test_drop(Game *game, int x, int y, const Object *dropped);
/* Whether a press on the object, where nothing covers it, would reach it. */
bool hit_test_wants_presses(const Game *game, const Object *object);
