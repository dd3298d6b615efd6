// render props/thing-spoon.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  difference { Oval(<0, 2.4, 0>, <1.15, 1.6, 0.7>, Grey) Oval(<0, 2.4, -0.25>, <1.05, 1.48, 0.7>, Pale(Grey, 0.4)) plane { z, -0.2 Plastic(Grey) } }
  Bar(<0, 0.9, 0>, <0, -1, 0>, 0.22, Grey) Horn(<0, -3.6, 0>, 0.45, <0, -0.6, 0>, 0.3, Blue)
  rotate -42 * z transform Upright
}
Show(Model, 0)
