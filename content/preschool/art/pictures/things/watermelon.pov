// render props/thing-watermelon.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  intersection {
    union { Coin(<0, 0, 0>, 3.3, 1, Green) Coin(<0, 0, 0>, 2.95, 1.04, Pale(Lime, 0.7)) Coin(<0, 0, 0>, 2.7, 1.1, Mix(Red, Pink, 0.25)) }
    plane { y, 0 } cutaway_textures
  }
  #for (I, 0, 7) object { Oval(<0, (I < 5 ? -1.95 : -1), -0.55>, <0.13, 0.23, 0.08>, Ink) rotate (I < 5 ? 30 * I - 60 : 50 * I - 300) * z } #end
  rotate 18 * z
}
Show(Model, -12)
