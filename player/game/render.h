/* Lists what shows, back to front, for the compositor. */
#pragma once

#include "player/game/object.h"

void render_scene(Game *game);
/* The background and the objects alone, up to a z. */
void render_objects(Game *game, double front);
/* How a frame of an animation is drawn in a pose. False when there is nothing to draw. */
bool render_frame_drawing(Game *game, Animation *animation, int frame, const Pose *pose,
                          Drawing *drawing);
/* How an object's sprite is drawn, as of the last stage_arrange. False when it has none. */
bool render_sprite_drawing(Game *game, Object *object, Drawing *drawing);
