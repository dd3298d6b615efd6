// render props/thing-coat.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Cutout(array[4] { <-1.7, 0>, <1.7, 0>, <1.25, 4>, <-1.25, 4> }, 0, 1.3, 0.35, Red)
  Oval(<0, 4.9, 0.1>, <1.3, 1.15, 0.7>, Red) Oval(<0, 4.85, -0.45>, <0.85, 0.7, 0.25>, Red * 0.3) Hoop(<0, 4.85, -0.55>, 0.88, 0.22, Cream)
  Pair(union {
    Bar(<1.4, 3.7, 0>, <2.75, 1.3, 0>, 0.6, Red) Oval(<2.9, 0.95, 0>, <0.68, 0.4, 0.68>, Cream)
    Lump(<1.05, 0.9, -0.65>, <0.85, 0.8, 0.2>, 0.09, Red * 0.6)
  })
  Bar(<-0.15, -0.2, -0.65>, <-0.15, 3.9, -0.65>, 0.05, Ink) Bar(<-1.75, -0.25, -0.4>, <1.75, -0.25, -0.4>, 0.3, Cream)
  #for (I, 0, 2) Coin(<0.22, 1.4 + 0.9 * I, -0.7>, 0.22, 0.25, Yellow) #end
  transform Upright
}
Show(Model, 0)
