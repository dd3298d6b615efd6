// render props/thing-butterfly.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Pair(union {
    object { Oval(1.7 * x, <1.75, 1.3, 0.25>, Purple) rotate 35 * z translate 0.2 * y } object { Oval(1.35 * x, <1.35, 1, 0.25>, Pink) rotate -45 * z translate -0.3 * y }
    Coin(<1.8, 1.45, -0.25>, 0.6, 0.25, Yellow) Coin(<1.2, -1.5, -0.25>, 0.42, 0.25, Aqua)
    Bar(<0.15, 1.8, -0.3>, <0.6, 3, -0.3>, 0.07, Ink) Ball(<0.6, 3, -0.3>, 0.17, Ink)
  })
  Horn(<0, 0.8, -0.3>, 0.42, <0, -1.8, -0.3>, 0.25, Slate) Ball(<0, 1.4, -0.4>, 0.65, Honey) Eyes(<0, 1.5, -1>, 0.26, 0.22)
  rotate 10 * z transform Upright
}
Show(Model, 0)
