// render props/thing-whale.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Lump(<-0.5, 1.5, 0>, <4.8, 3, 2.6>, 1.2, Blue) Lump(<-0.6, 0.65, -0.08>, <4.3, 1.4, 2.5>, 0.68, Glass)
  Tube(array[3] { <1.2, 1.3, 0>, <2.7, 1.5, 0>, <3.2, 2.9, 0> }, 1.15, 0.3, Blue)
  object { Pair(object { Oval(0.65 * x, <0.8, 0.36, 0.3>, Blue) rotate 35 * z }) translate <3.2, 3, 0> }
  object { Oval(0.6 * x, <0.8, 0.35, 0.2>, Blue) rotate -40 * z translate <0, 1.2, -1.4> }
  object { Eye(0) scale 0.42 translate <-1.3, 1.95, -1.3> } Bow(<-1.9, 1.9, -1.35>, 0.75, 240, 315, 0.07, Ink)
  object { Pair(union { Tube(array[4] { <0, 0, 0>, <0.2, 1.2, 0>, <0.8, 1.7, 0>, <1.3, 1.3, 0> }, 0.12, 0.26, Aqua) }) translate <-0.9, 3, 0> }
}
Show(Model, 0)
