// render props/thing-robot.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Lump(<0, 2.3, 0>, <2.8, 2.3, 1.8>, 0.25, Grey) Lump(<0, 4.7, 0>, <2.6, 1.9, 1.8>, 0.25, Grey) Puck(<0, 3.6, 0>, 0.5, 0.5, 0.1, Slate)
  Bar(5.6 * y, 6.4 * y, 0.08, Slate) Ball(6.5 * y, 0.28, Red) Lump(<0, 2.4, -0.9>, <2, 1.3, 0.2>, 0.08, Blue)
  #for (I, -1, 1) Coin(<0.6 * I, 2.4, -1.05>, 0.23, 0.25, (I < 0 ? Red : I = 0 ? Yellow : Lime)) Lump(<0.42 * I, 4.15, -0.9>, <0.36, 0.36, 0.15>, 0.05, White) #end
  Pair(union {
    Coin(<0.6, 4.95, -0.9>, 0.44, 0.25, Yellow) Coin(<0.6, 4.95, -1>, 0.2, 0.25, Ink) Lump(<1.4, 4.7, 0>, <0.4, 0.8, 0.8>, 0.15, Red)
    Bar(<1.4, 3, 0>, <2.3, 2.4, 0>, 0.25, Slate) Bar(<2.3, 2.4, 0>, <2.6, 3.2, 0>, 0.25, Slate) Bow(<2.7, 3.8, 0>, 0.42, 130, 400, 0.16, Red)
    Bar(<0.7, 1.2, 0>, <0.7, 0.3, 0>, 0.33, Slate) Lump(<0.8, 0, -0.2>, <1.2, 0.6, 1.5>, 0.2, Red)
  })
}
Show(Model, -10)
