// render props/thing-star.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  object { Star(Mix(Yellow, Orange, 0.1)) } Face(<0, 0, -0.24>, 0.32) rotate 8 * z transform Upright
}
Show(Model, -8)
