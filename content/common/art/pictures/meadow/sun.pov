// The sun, which spins and beams when it is poked.
// render props/sun/idle.png 96x96
// render props/sun/activate.avi 96x96 14
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 0, 0>)

union {
  object { Disc(1.45, 0.5, 0.2) rotate -90 * x }
  #for (Ray, 0, 9) object { Rod(1.85 * x, (2.25 + 0.3 * Beat(2)) * x, 0.21) rotate (36 * Ray - 108 * clock) * z } #end
  union {
    #for (Side, -1, 1, 2)
      object { Eye(Hold()) scale 0.3 translate <0.5 * Side, 0.3, 0> }
      Oval(<0.92 * Side, -0.25, 0>, <0.22, 0.15, 0.05>, Pink)
    #end
    object { Arc(<0, -0.1>, 0.55, -30, -150, 0.06) Plastic(Brown) }
    translate -0.52 * z
  }
  Plastic(Pale(Yellow, 0.15)) finish { emission 0.5 diffuse 0.55 }
  scale 0.82 transform Upright no_shadow
}
