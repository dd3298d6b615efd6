// render props/thing-pen.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  union {
    Puck(<0, 3.9, 0>, 0.55, 5, 0.2, Blue) Puck(<0, 2.1, 0>, 0.6, 1.5, 0.15, Slate) Puck(<0, 4.2, 0>, 0.59, 0.25, 0.06, White)
    Horn(<0, 1.35, 0>, 0.5, <0, 0.2, 0>, 0.1, Grey) Ball(<0, 0.1, 0>, 0.12, Blue) Puck(<0, 6.6, 0>, 0.3, 0.9, 0.1, Grey)
    Bar(<-0.4, 6, -0.2>, <-0.85, 5.9, -0.2>, 0.13, Grey) Bar(<-0.85, 5.9, -0.2>, <-0.8, 4.3, -0.2>, 0.13, Grey)
    rotate -38 * z
  }
  Tube(array[7] { <0, 0, 0>, <-0.5, -0.5, 0>, <0.4, -0.7, 0>, <1.3, -0.1, 0>, <1.8, -0.7, 0>, <2.8, -0.1, 0>, <3.8, -0.6, 0> }, 0.09, 0.09, Blue)
  transform Upright
}
Show(Model, 0)
