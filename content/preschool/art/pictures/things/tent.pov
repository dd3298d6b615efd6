// render props/thing-tent.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Lump(<0, -0.2, 0>, <7, 0.4, 5.4>, 0.15, Green)
  Cutout(array[3] { <-2.7, 0.1>, <2.7, 0.1>, <0, 4.2> }, 0, 4.4, 0.12, Orange) Cutout(array[3] { <-1.1, 0.1>, <1.1, 0.1>, <0, 3.3> }, -2.2, 0.15, 0.05, Ink)
  Pair(union { Cutout(array[3] { <1.1, 0.1>, <2, 1>, <0, 3.4> }, -2.3, 0.2, 0.08, Yellow) Bar(<0, 4.3, -2.2>, <3.3, 0.1, -2.5>, 0.05, Cream) })
  Bar(<0, 4, -2.1>, <0, 5.3, -2.1>, 0.08, Brown) Cutout(array[3] { <0.1, 4.7>, <1, 5>, <0.1, 5.3> }, -2.1, 0.15, 0.06, Red)
}
Show(Model, -20)
