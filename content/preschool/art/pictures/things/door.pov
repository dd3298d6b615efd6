// render props/thing-door.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Studded(<0, 3.1, 0.3>, <4.2, 6.2, 0.9>, 0.12, Cream) Lump(<0, 2.9, -0.1>, <3.3, 5.6, 0.5>, 0.1, Red) Lump(<0, 0, -0.3>, <4.6, 0.4, 1.8>, 0.12, Grey)
  Pair(union { Lump(<0.65, 4.4, -0.3>, <1, 1.6, 0.25>, 0.1, Glass) Lump(<0.65, 1.4, -0.3>, <1, 1.5, 0.25>, 0.1, Red * 0.65) })
  Ball(<1.15, 2.9, -0.65>, 0.34, Yellow)
}
Show(Model, -10)
