// render props/thing-star.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  object { Star(Mix(Yellow, Orange, 0.1)) } Knob(<0, 0, 0>, Yellow) rotate 8 * z transform Upright
}
Show(Model, -8)
