/* The picture of what an object can see. The object owns its ViewCone, which is made when it is
 * first drawn. */
#pragma once

#include "player/game/object.h"

void view_cone_draw(Game *game, Object *object);
void view_cone_free(ViewCone *cone);
