// The host's question: a speech bubble whose tail points down and left.
// render props/bubble.png 80x80
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 0, 0>)

union {
  union {
    Disc(1.75, 0.6, 0.28)
    object { Slab(array[3] { <-1.3, -2.2>, <0.2, -1.2>, <-1.1, -0.3> }, 0.5, 0.2) rotate 90 * x translate 0.3 * y }
    rotate -90 * x Plastic(White) finish { emission 0.55 diffuse 0.5 }
  }
  union {
    Arc(<0, 0.52>, 0.52, 170, -65, 0.22) Rod(<0.22, 0.05, 0>, <0, -0.3, 0>, 0.22) sphere { -0.98 * y, 0.25 }
    translate -0.65 * z Plastic(Orange)
  }
  scale 0.8 transform Upright no_shadow
}
