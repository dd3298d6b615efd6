// The title's icon.
// render icon.png 200x200
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "../cast/critter.inc"
#include "../quiet-robot/figures.inc"

SpriteCamera(4 * y)
object { Robot(0, 0.8) scale 2.7 }
