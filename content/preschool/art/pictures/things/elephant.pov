// render props/thing-elephant.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Studded(<1.3, 2.4, 0.8>, <4, 2.8, 2.6>, 0.9, Grey)
  #for (X, 0, 1) #for (Z, 0, 1) Lump(<0.1 + 2.4 * X, 0.7, 1.5 * Z>, <1.1, 1.7, 1.1>, 0.25, Grey) #end #end
  Bar(<3.2, 3, 0.8>, <3.7, 1.9, 0.8>, 0.1, Grey)
  union {
    Lump(<0, 0, 0>, <2.6, 2.6, 2.2>, 0.9, Grey) Eyes(<0, 0.35, -1.1>, 0.62, 0.36)
    Pair(union { Oval(<1.9, 0.1, 0>, <1.2, 1.55, 0.3>, Grey) Oval(<1.95, 0.1, -0.2>, <0.8, 1.1, 0.18>, Pale(Pink, 0.3)) Horn(<0.7, -0.8, -0.9>, 0.2, <1, -1.4, -1.5>, 0.07, White) })
    Tube(array[4] { <0, -0.4, -0.9>, <-0.2, -1.6, -1.6>, <-1.2, -2.1, -1.8>, <-2.1, -1.3, -1.8> }, 0.58, 0.33, Grey)
    rotate 15 * y translate <-0.8, 3.5, -1>
  }
}
Show(Model, -8)
