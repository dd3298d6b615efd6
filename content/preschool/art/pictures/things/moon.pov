// render props/thing-moon.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Coin(<0, 0, 1>, 3.5, 0.4, Mix(Blue, Ink, 0.75))
  difference { Coin(<0, 0, 0>, 2.8, 0.7, Pale(Yellow, 0.35)) cylinder { <1.4, 0.6, -1>, <1.4, 0.6, 1>, 2.3 Plastic(Yellow) } }
  Bow(<-1.75, 0.6, -0.38>, 0.33, 200, 340, 0.07, Ink) Bow(<-0.9, -0.8, -0.38>, 0.6, 200, 285, 0.07, Ink) Oval(<-1.95, -0.5, -0.35>, <0.3, 0.22, 0.08>, Pink)
  Ball(<1.2, 1.3, 0.6>, 0.16, White) Ball(<2.3, 0.2, 0.6>, 0.13, White) Ball(<0.7, -0.2, 0.6>, 0.11, White)
  no_shadow transform Upright
}
Show(Model, 0)
