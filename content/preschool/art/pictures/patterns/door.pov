// The way in from the town: the crab on a wall that goes star, fish, star, fish.
// render props/door-patterns.png 128x128
#version 3.7;
#include "kit.inc"
#include "castle.inc"
SpriteCamera(<0, 2.35, 0>)

union {
  TallBrick(12, 3, 1, Sand)
  #for (Place, 0, 3) object { WallBrick(2 * mod(Place, 2)) translate <2.9 * Place - 4.35, 1, 0> } #end
  object { Crab(0) scale 2.1 translate 3.95 * y }
  rotate -10 * y scale 0.49
}
SoftShadow(6.4, 3.6)
