// A particle, which its effect tints.
// render interface/town-star.png 28x28
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 0, 0>)

object { Star(White) scale 0.62 transform Upright }
