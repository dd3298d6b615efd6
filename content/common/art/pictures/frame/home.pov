// The home button.
// render props/home.png 84x84
#version 3.7;
#include "kit.inc"
#include "button.inc"
SpriteCamera(<0, 0, 0>)

union {
  Button(1.82, Blue)
  union {
    object { Block(1.7, 1.35, 0.5, 0.12) translate -1.1 * y Plastic(White) finish { emission 0.5 } }
    object { Slab(array[3] { <-1.1, 0.25>, <1.1, 0.25>, <0, 1.15> }, 0.7, 0.14) Plastic(Red) }
    object { Block(0.6, 0.9, 0.7, 0.12) translate -1.1 * y Plastic(Orange) }
    translate -0.5 * z
  }
  transform Upright
}
