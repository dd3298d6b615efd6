// The clock on the wall, whose hands whirl when it is poked.
// render props/hiding-clock/idle.png 88x88
// render props/hiding-clock/activate.avi 88x88 10
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 0, 0>)

union {
  object { Disc(1.7, 0.3, 0.1) rotate -90 * x Plastic(White) finish { emission 0.55 diffuse 0.5 } }
  torus { 1.75, 0.27 rotate 90 * x translate -0.25 * z Plastic(Pale(Red, 0.15)) }
  #for (Hour, 0, 11) sphere { <0, 1.24, -0.3>, 0.11 rotate 30 * Hour * z Plastic(Rainbow[mod(Hour, 3) + 1]) } #end
  object { Rod(0 * y, 1.02 * y, 0.08) rotate (-60 - 360 * clock) * z translate -0.45 * z Plastic(Ink) }
  object { Rod(0 * y, 0.65 * y, 0.1) rotate (55 + 360 * clock) * z translate -0.4 * z Plastic(Ink) }
  sphere { -0.5 * z, 0.18 Plastic(Yellow) }
  transform Upright
}
