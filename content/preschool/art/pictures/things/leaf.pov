// render props/thing-leaf.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  intersection { Oval(<1.7, 0, 0>, <3.6, 3.6, 0.4>, Green) Oval(<-1.7, 0, 0>, <3.6, 3.6, 0.4>, Green) }
  Horn(<0, -4.2, -0.3>, 0.16, <0, 2.5, -0.3>, 0.06, Lime)
  #for (I, 0, 3) Pair(Bar(<0, -2.2 + 1.05 * I, -0.35>, <1.35 - 0.2 * abs(I - 1), -1.2 + I, -0.25>, 0.07, Lime)) #end
  rotate -40 * z transform Upright
}
Show(Model, 0)
