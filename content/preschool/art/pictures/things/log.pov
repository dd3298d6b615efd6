// render props/thing-log.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  union {
    Puck(<0, 0, 0>, 1.5, 6, 0.15, Brown) Puck(<0, 0, 0>, 1.28, 6.1, 0.05, Cream)
    Rim(<0, -3.03, 0>, 0.85, 0.07, Honey * 0.6) Rim(<0, -3.03, 0>, 0.42, 0.07, Honey * 0.6)
    #for (I, 0, 13) object { Bar(<1.42, -2.6 + mod(I, 3) * 0.6, 0>, <1.42, 2.7 - mod(I, 2), 0>, 0.15, Brown * 0.6) rotate I * 360 / 14 * y } #end
    rotate -90 * z rotate 180 * y
  }
  union { Puck(<0, 0.8, 0>, 0.5, 1.8, 0.1, Brown) Puck(<0, 1.7, 0>, 0.38, 0.1, 0.04, Cream) rotate 22 * z translate <-0.6, 0.9, 0> }
  object { Oval(0.7 * x, <0.7, 0.35, 0.12>, Green) rotate 35 * z translate <-0.7, 2, -0.2> }
  rotate 84 * y
}
Show(Model, -42)
