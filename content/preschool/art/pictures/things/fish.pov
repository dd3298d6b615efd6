// render props/thing-fish.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Oval(<0, 0, 0>, <2.4, 1.75, 0.9>, Orange)
  Cutout(array[4] { <1.9, 0>, <3.5, -1.4>, <3.1, 0>, <3.5, 1.4> }, 0, 0.5, 0.2, Red)
  Cutout(array[3] { <-0.7, 1.5>, <1.2, 1.2>, <0.8, 2.3> }, 0, 0.4, 0.18, Red) Cutout(array[3] { <-0.2, -1.5>, <0.8, -2.1>, <0.9, -1.3> }, 0, 0.4, 0.18, Red)
  Cutout(array[3] { <0, -0.2>, <0.9, -0.7>, <0.9, 0.3> }, -0.9, 0.3, 0.14, Yellow)
  object { Eye(0) scale 0.5 translate <-1.2, 0.4, -0.8> } Bow(<-1.8, -0.05, -0.66>, 0.55, 235, 320, 0.07, Ink)
  Hoop(<-2.7, 1.3, 0>, 0.22, 0.07, Aqua) Hoop(<-2.4, 2.2, 0>, 0.33, 0.07, Aqua)
  transform Upright
}
Show(Model, 0)
