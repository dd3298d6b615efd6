// The garden on a front plot that is not yet built on.
// render props/town-flowers.png 112x112
#version 3.7;
#include "kit.inc"
#include "scenery.inc"
SpriteCamera(<0, 1.85, 0>)

#for (N, -1, 1) object { Flower(Rainbow[mod(2 * N + 5, 5)] + 0.12, 0) scale 1.05 - 0.25 * abs(N) rotate -10 * N * z translate <1.1 * N, 0, -0.5 * abs(N)> } #end
