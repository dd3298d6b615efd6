// render props/thing-heart.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Pair(object { Disc(1.5, 1.2, 0.5) translate -0.6 * y rotate 90 * x translate <1.2, 1.2, 0> Plastic(Red) })
  Cutout(array[4] { <0, -1.5>, <1.92, 0.5>, <0, 1.2>, <-1.92, 0.5> }, 0, 1.21, 0.5, Red)
  transform Upright
}
Show(Model, -10)
