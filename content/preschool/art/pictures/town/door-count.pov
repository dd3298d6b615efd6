// The door to count: a duck on its pond, under 1 2 3.
// render props/door-count.png 128x128
#version 3.7;
#include "kit.inc"
#include "duck.inc"
SpriteCamera(<0, 2.1, 0>)

object { Disc(2.5, 0.35, 0.1) Plastic(Aqua) }
torus { 2.55, 0.22 translate 0.22 * y Plastic(Blue) }
object { Duck(0, 0) scale 0.88 translate <0, 0.3, -0.5> }
#for (N, 1, 3)
  object { Numeral(N) scale 0.66 translate 4.2 * y rotate (2 - N) * 27 * z translate <0, 0, 0.8> Plastic(Rainbow[N - 1]) no_shadow }
#end
SoftShadow(6.3, 6)
