// render props/thing-fox.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #local Fur = Mix(Orange, Red, 0.3);
  Lump(<0, 1.4, 0.2>, <2.3, 2.8, 2>, 0.7, Fur) Oval(<0, 1.9, -0.75>, <0.7, 1, 0.25>, White)
  Cutout(array[5] { <0, 3.1>, <1.9, 3.9>, <1.2, 5.1>, <-1.2, 5.1>, <-1.9, 3.9> }, 0, 2.2, 0.4, Fur) Knob(5.5 * y, Fur)
  Pair(union {
    Cutout(array[3] { <0.1, 2.85>, <2.35, 3.85>, <0.9, 3.8> }, -0.75, 0.9, 0.2, White)
    Cutout(array[3] { <0.65, 5.3>, <1.6, 4.9>, <1.7, 6.8> }, -0.2, 0.7, 0.18, Fur)
    Cutout(array[3] { <1.05, 5.55>, <1.5, 5.4>, <1.57, 6.4> }, -0.5, 0.25, 0.08, Ink)
    Lump(<0.65, 0.5, -0.85>, <0.7, 1.1, 0.9>, 0.3, Slate)
  })
  Horn(<0, 3.8, -0.9>, 0.55, <0, 3.4, -2.1>, 0.25, Fur) Ball(<0, 3.42, -2.3>, 0.27, Ink) Eyes(<0, 4.55, -1.12>, 0.85, 0.42)
  union {
    Oval(1.7 * y, <0.95, 1.9, 0.8>, Fur) Horn(2.7 * y, 0.79, 4.1 * y, 0.08, White)
    rotate -38 * z translate <1.3, 0.2, 0.6>
  }
}
Show(Model, -8)
