// render props/thing-fork.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #for (I, 0, 3) Horn(<-0.78 + 0.52 * I, 2, 0>, 0.17, <-0.81 + 0.54 * I, 3.9, 0>, 0.11, Grey) #end
  Cutout(array[4] { <-0.3, 1.1>, <0.3, 1.1>, <0.78, 1.7>, <-0.78, 1.7> }, 0, 0.4, 0.18, Grey) Lump(<0, 1.9, 0>, <1.92, 0.6, 0.4>, 0.17, Grey)
  Bar(<0, 1, 0>, <0, -1, 0>, 0.22, Grey) Horn(<0, -3.6, 0>, 0.45, <0, -0.6, 0>, 0.3, Red)
  rotate -42 * z transform Upright
}
Show(Model, 0)
