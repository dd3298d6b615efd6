// render props/thing-balloon.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Oval(<0, 2, 0>, <1.9, 2.15, 1.9>, Red) Horn(<0, 1.3, 0>, 1.5, <0, -0.3, 0>, 0.2, Red)
  cone { -0.85 * y, 0.35, -0.3 * y, 0.1 Plastic(Red) }
  Tube(array[4] { <0, -0.8, 0>, <0.3, -1.5, 0>, <-0.3, -2.2, 0>, <0.2, -3, 0> }, 0.07, 0.07, Slate)
  rotate -14 * z transform Upright
}
Show(Model, 0)
