// The house that earned bricks build. Frame 1 is the bare plot.
// render props/house.avi 120x128 7
#version 3.7;
#include "kit.inc"
#include "house.inc"
SpriteCamera(<0, 2.35, 0>)

object { House(frame_number - 1) rotate -14 * y scale 0.6 }
object { SoftShadow(5.8, 5.2) translate 0.1 * x }
