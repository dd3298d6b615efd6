// render props/thing-hat.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Puck(<0, 0, 0>, 3.2, 0.35, 0.16, Purple) Puck(<0, 1.9, 0>, 1.95, 3.8, 0.25, Purple)
  Puck(<0, 0.7, 0>, 2.03, 0.9, 0.08, Yellow) Lump(<0, 0.7, -2>, <1, 1.1, 0.3>, 0.12, Red)
  union { Studs(2, 2, 3.8) Plastic(Purple) }
  rotate 10 * z
}
Show(Model, -10)
