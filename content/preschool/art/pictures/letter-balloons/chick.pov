// The chick that a balloon carries.
// render props/fair-chick/idle.png 68x60
// render props/fair-chick/flap.avi 68x60 4
#version 3.7;
#include "kit.inc"
#include "hatchling.inc"
SpriteCamera(<0, 1.3, 0>)

#declare Flap = defined(Is_flap) * Beat(1);
object { Hatchling(Flap, 0) scale 0.92 }
