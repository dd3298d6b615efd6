// render props/thing-truck.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Lump(<0, 1, 0>, <6.4, 0.6, 2.4>, 0.15, Slate)
  Cutout(array[5] { <1.3, 1.3>, <3.3, 1.3>, <3.3, 2.3>, <2.7, 3.6>, <1.3, 3.6> }, 0, 2.6, 0.25, Red) Knob(<2, 3.85, -0.5>, Yellow)
  Cutout(array[4] { <1.55, 2.5>, <2.95, 2.5>, <2.55, 3.4>, <1.55, 3.4> }, -1.25, 0.25, 0.1, Glass) Ball(<3.45, 1.6, -0.85>, 0.28, Yellow)
  union {
    Cutout(array[4] { <0.3, 0>, <3.7, 0>, <3.8, 1.8>, <-0.3, 1.8> }, 0, 2.8, 0.15, Yellow)
    #for (I, 0, 2) Lump(<0.8 + 1.1 * I, 0.9, -1.4>, <0.3, 1.7, 0.25>, 0.1, Orange) object { Brick(1, 2, Rainbow[I + 1]) rotate 14 * (I - 1) * z translate <0.6 + 1.2 * I, 1.3, 0> } #end
    rotate 8 * z translate <-3, 1.5, 0>
  }
  Wheel(<-1.8, 0.55, -1.3>, 0.95) Wheel(<2.1, 0.55, -1.3>, 0.95)
}
Show(Model, -14)
