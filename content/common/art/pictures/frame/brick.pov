// The brick that a finished round earns, tumbling as it flies.
// render props/brick.avi 64x64 8
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 0, 0>)

object { Brick(3, 2, Orange) translate -0.7 * y scale 0.75 rotate <-10, -20 + 180 * clock, 14 * Swing(1)> }
