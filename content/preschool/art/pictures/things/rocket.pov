// render props/thing-rocket.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  intersection { Oval(<0, 0, 0>, <1.35, 3.3, 1.35>, Pale(Grey, 0.6)) box { <-2, -2.2, -2>, <2, 1.8, 2> Plastic(Slate) } }
  Horn(1.6 * y, 1.16, 3.5 * y, 0.12, Red) Hoop(<0, 0.3, -1.3>, 0.58, 0.15, Red) Coin(<0, 0.3, -1.25>, 0.55, 0.3, Aqua)
  Pair(Cutout(array[4] { <1, -1.9>, <2.1, -2.8>, <2, -1.4>, <1.2, -0.4> }, 0, 0.4, 0.17, Red))
  Horn(-2.6 * y, 0.75, -4.4 * y, 0.08, Orange) Horn(<0, -2.6, -0.5>, 0.42, <0, -3.6, -0.45>, 0.06, Yellow)
  rotate -40 * z transform Upright
}
Show(Model, 0)
