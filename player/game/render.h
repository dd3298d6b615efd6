/* Lists what shows, back to front, for the compositor. */
#pragma once

#include "player/game/object.h"

void render_scene(Game *game);
/* How an object's sprite is drawn, as of the last stage_arrange. False when it has none. */
bool render_sprite_drawing(Game *game, Object *object, Drawing *drawing);
