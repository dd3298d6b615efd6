// render props/thing-sock.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Lump(<0, 2.4, 0>, <2, 4, 1>, 0.45, Aqua) Lump(<0, 4.3, 0>, <2.15, 0.9, 1.1>, 0.25, Red)
  #for (I, 0, 1) Lump(<0, 2.2 + I, 0>, <2.05, 0.42, 1.06>, 0.2, White) #end
  union { Bar(<0, 0.6, 0>, <-2.1, -0.5, 0>, 1, Aqua) Ball(<-2.25, -0.58, 0>, 1, Red) Ball(<0.2, 0.42, 0>, 0.93, Red) scale <1, 1, 0.5> }
  transform Upright
}
Show(Model, 0)
