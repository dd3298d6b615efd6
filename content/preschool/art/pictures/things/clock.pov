// render props/thing-clock.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Coin(<0, 0, 0>, 2.4, 1.2, Red) Coin(<0, 0, -0.55>, 2, 0.25, White) Hoop(<0, 0, -0.6>, 2.15, 0.22, Red)
  #for (I, 0, 11) object { Bar(<0, 1.5, -0.68>, <0, 1.7, -0.68>, 0.07, Slate) rotate 30 * I * z } #end
  Bar(-0.75 * z, <0, 1.25, -0.75>, 0.1, Ink) Bar(-0.75 * z, <0.8, -0.45, -0.75>, 0.13, Ink)
  Pair(union { union { Oval(2.65 * y, <0.95, 0.55, 0.7>, Yellow) Knob(3.2 * y, Yellow) rotate -35 * z } Bar(<1.2, -2, 0>, <1.7, -2.7, 0>, 0.24, Yellow) })
  transform Upright
}
Show(Model, 0)
