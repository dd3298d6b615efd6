// render props/thing-banana.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #for (I, 0, 90) sphere { vrotate(3 * x, (195 + 1.4 * I) * z), 0.25 + 0.62 * pow(sin(pi * I / 90), 0.55) Plastic(Yellow) } #end
  Ball(vrotate(3 * x, 190 * z), 0.22, Brown) Bar(vrotate(3 * x, 322 * z), vrotate(3.1 * x, 338 * z), 0.22, Mix(Lime, Brown, 0.5))
  Bow(<0, 0.1, -0.72>, 3.3, 222, 295, 0.07, Mix(Yellow, Orange, 0.5))
  rotate 35 * z transform Upright
}
Show(Model, 0)
