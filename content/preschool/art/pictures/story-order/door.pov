// In the town: a little theatre with a chick on its stage.
// render props/door-story-order.png 128x128
#version 3.7;
#include "kit.inc"
#include "theatre.inc"
#include "hatchling.inc"
SpriteCamera(<0, 2.35, 0>)

union {
  object { Block(5.2, 0.8, 2.2, 0.15) Plastic(Purple) }
  box { <-2.3, 0.8, 0.7>, <2.3, 4, 0.9> Glow(Pale(Aqua, 0.4)) }
  #for (Side, -1, 1, 2) object { Drape(3, 0.36, 3.3, Red) translate <1.9 * Side, 0.75, -0.5> } #end
  #for (Swag, -2, 2) Oval(<Swag, 3.9, -0.7>, <0.56, 0.42, 0.2>, Red) #end
  object { TallBrick(5, 1, 0.9, Purple) scale <1.04, 1, 1.6> translate <0, 3.9, -0.2> }
  object { Star(Gold) scale 0.62 translate <0, 4.45, -1.1> }
  object { Hatchling(0.8, 0) scale 0.8 translate <0, 0.8, -0.5> }
  SoftShadow(6.3, 4.2)
  rotate -10 * y
}
