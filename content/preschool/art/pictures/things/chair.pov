// render props/thing-chair.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Lump(<0, 2.5, 0>, <3.2, 0.5, 3.2>, 0.15, Yellow) Studded(<0, 5.6, 1.3>, <3.2, 0.9, 0.55>, 0.15, Blue) Lump(<0, 4.2, 1.3>, <3, 0.6, 0.4>, 0.15, Blue)
  Pair(union { Lump(<1.3, 1.2, -1.3>, <0.55, 2.4, 0.55>, 0.12, Blue) Lump(<1.3, 2.8, 1.3>, <0.55, 5.6, 0.55>, 0.12, Blue) })
}
Show(Model, -30)
