// render props/thing-dog.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #local Fur = Mix(Cream, White, 0.3);
  Studded(<1.2, 2, 0>, <4, 1.9, 2>, 0.55, Fur) Oval(<1.7, 2.2, -0.95>, <0.75, 0.55, 0.14>, Brown)
  #for (X, 0, 1) #for (Z, -1, 1, 2) Lump(<-0.15 + 2.7 * X, 0.75, 0.6 * Z>, <0.9, 1.6, 0.8>, 0.3, Fur) #end #end
  Horn(<3, 2.6, 0>, 0.3, <3.8, 3.9, 0>, 0.2, Brown)
  union {
    Puck(<0, -1.35, 0>, 1.15, 0.5, 0.2, Red) Studded(<0, 0, 0>, <2.9, 2.5, 2.3>, 0.65, Fur)
    Eyes(<0, 0.35, -1.17>, 0.66, 0.43) Lump(<0, -0.6, -1.4>, <1.7, 1, 1.5>, 0.45, White)
    Oval(<0, -0.25, -2.1>, <0.42, 0.3, 0.25>, Ink) Oval(<0, -1.25, -1.85>, <0.33, 0.5, 0.15>, Pink)
    Pair(object { Lump(<0, -0.9, 0>, <0.8, 2.3, 1.4>, 0.38, Brown) rotate 14 * z translate <1.5, 0.9, -0.3> })
    rotate 38 * y translate <-0.8, 3.8, -0.4>
  }
}
Show(Model, -22)
