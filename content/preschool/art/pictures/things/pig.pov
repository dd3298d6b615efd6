// render props/thing-pig.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #local Skin = Pale(Pink, 0.25);
  Studded(<1.2, 2, 0.5>, <4.2, 2.8, 2.8>, 1, Skin)
  #for (X, 0, 1) #for (Z, 0, 1) Lump(<2.3 * X, 0.5, -0.3 + 1.6 * Z>, <0.9, 1.3, 0.9>, 0.25, Pink) #end #end
  Tube(array[6] { <3.2, 2.5, 0>, <3.9, 2.6, 0>, <4.1, 3.1, 0>, <3.7, 3.3, -0.1>, <3.7, 2.85, -0.3>, <4.4, 2.7, -0.3> }, 0.13, 0.11, Pink)
  union {
    Lump(<0, 0, 0>, <3.3, 2.9, 2.2>, 0.9, Skin) Knob(1.45 * y, Skin) Eyes(<0, 0.5, -1.1>, 0.8, 0.43)
    object { Coin(<0, 0, 0>, 0.62, 0.9, Mix(Pink, Red, 0.15)) scale <1.3, 1, 1> translate <0, -0.45, -1.3> }
    Pair(Oval(<0.3, -0.45, -1.75>, <0.14, 0.22, 0.05>, Ink))
    Pair(Cutout(array[3] { <0.7, 1.3>, <1.5, 0.8>, <1.7, 1.9> }, -0.4, 0.5, 0.2, Pink))
    rotate 18 * y translate <-0.7, 2.7, -1.2>
  }
}
Show(Model, -10)
