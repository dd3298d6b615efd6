// render props/thing-pizza.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Cutout(array[3] { <0, -3.2>, <2.2, 2>, <-2.2, 2> }, 0, 0.5, 0.2, Mix(Yellow, Honey, 0.3))
  Bow(<0, -3.2, 0>, 5.35, 68, 112, 0.3, Red) Bow(<0, -3.2, -0.1>, 5.8, 67, 113, 0.45, Mix(Honey, Brown, 0.35))
  Coin(<-0.9, 1, -0.25>, 0.52, 0.25, Red) Coin(<0.8, 0.7, -0.25>, 0.52, 0.25, Red) Coin(<-0.25, -0.4, -0.25>, 0.5, 0.25, Red) Coin(<0.1, -1.7, -0.25>, 0.36, 0.25, Red)
  Bow(<0.6, -0.5, -0.25>, 0.25, -90, 60, 0.09, Green) Bow(<0.05, 1.3, -0.25>, 0.25, 0, 170, 0.09, Green)
  rotate -25 * z transform Upright
}
Show(Model, 0)
