// render props/thing-king.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #local Skin = Mix(Honey, Brown, 0.3);
  Cutout(array[4] { <-2, 0>, <2, 0>, <1.3, 1.9>, <-1.3, 1.9> }, 0, 2, 0.4, Red) Lump(<0, 0.8, -1>, <0.9, 2.3, 0.3>, 0.14, White)
  Lump(<0, 2.1, 0>, <3.6, 0.7, 2.5>, 0.33, White) Lump(<0, 3.6, -0.2>, <2.8, 2.6, 2.3>, 0.7, Skin) Eyes(<0, 3.95, -1.37>, 0.62, 0.38)
  Oval(<0, 2.45, -1.2>, <1.2, 0.95, 0.45>, White) Pair(Oval(<0.45, 3.15, -1.5>, <0.55, 0.2, 0.2>, White)) Ball(<0, 3.4, -1.45>, 0.24, Skin) Smile(<0, 2.8, -1.62>, 0.3)
  Puck(<0, 5, -0.2>, 1.55, 0.7, 0.1, Yellow) Ball(<0, 5.05, -1.7>, 0.26, Red)
  #for (I, 0, 5)
    union { Cutout(array[3] { <-0.6, 5.3>, <0.6, 5.3>, <0, 6.4> }, -1.35, 0.25, 0.1, Yellow) Ball(<0, 6.5, -1.35>, 0.2, Yellow) rotate 60 * I * y translate -0.2 * z }
  #end
}
Show(Model, -8)
