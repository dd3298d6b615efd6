// render props/thing-carrot.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Horn(<0, 1.5, 0>, 1, <0, -3.4, 0>, 0.15, Orange)
  #for (I, 0, 3) Bar(<-0.35 + 0.3 * mod(I, 2), 1.2 - I, -0.92 + 0.17 * I>, <0.05 + 0.3 * mod(I, 2), 1.2 - I, -0.92 + 0.17 * I>, 0.06, Brown) #end
  #for (I, -1, 1) object { Oval(1.2 * y, <0.38, 1.25, 0.25>, Green) rotate 30 * I * z translate 2.2 * y } #end
  rotate -42 * z transform Upright
}
Show(Model, 0)
