// render props/thing-guitar.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Coin(<0, 0, 0>, 1.75, 0.9, Orange) Coin(<0, 1.8, 0>, 1.3, 0.91, Orange) Coin(<0, 1.3, -0.42>, 0.6, 0.15, Ink)
  Lump(<0, 3.8, -0.35>, <0.65, 3.6, 0.4>, 0.1, Brown) Lump(<0, 6, -0.35>, <0.95, 1.3, 0.4>, 0.15, Orange)
  Lump(<0, -0.4, -0.5>, <1.3, 0.35, 0.25>, 0.1, Brown)
  #for (I, -1, 1) Bar(<0.2 * I, -0.4, -0.65>, <0.2 * I, 5.6, -0.6>, 0.035, White) Pair(Ball(<0.65, 6 + 0.4 * I, -0.35>, 0.16, White)) #end
  rotate -42 * z transform Upright
}
Show(Model, 0)
