// render props/thing-car.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Lump(<0, 1.35, 0>, <6.4, 1.6, 2.8>, 0.55, Red)
  Cutout(array[4] { <-2, 2>, <1.4, 2>, <0.6, 3.3>, <-1.4, 3.3> }, 0, 2.6, 0.35, Red)
  union { Studs(2, 2, 3.65) translate -0.4 * x Plastic(Red) }
  Cutout(array[4] { <-0.15, 2.35>, <1.1, 2.35>, <0.55, 3.2>, <-0.15, 3.2> }, -1.25, 0.25, 0.1, Glass)
  Cutout(array[4] { <-1.75, 2.35>, <-0.6, 2.35>, <-0.6, 3.2>, <-1.35, 3.2> }, -1.25, 0.25, 0.1, Glass)
  Cutout(array[3] { <1, 2.3>, <1.55, 2.3>, <0.92, 3.3> }, 0, 2, 0.1, Glass)
  Ball(<3.05, 1.55, -0.85>, 0.35, Yellow) Wheel(<-1.8, 0.6, -1.3>, 0.9) Wheel(<1.8, 0.6, -1.3>, 0.9)
}
Show(Model, -16)
