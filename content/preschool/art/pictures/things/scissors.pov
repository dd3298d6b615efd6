// render props/thing-scissors.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #for (Side, -1, 1, 2)
    union {
      Cutout(array[4] { <-0.3, -0.6>, <0.3, -0.6>, <0.45, 1.5>, <-0.2, 3.7> }, 0, 0.22, 0.08, Pale(Grey, 0.12 + 0.12 * Side))
      Bar(-0.6 * y, -1.3 * y, 0.28, Red) Hoop(<-0.25, -2.15, 0>, 0.8, 0.26, Red)
      rotate -22 * z scale <Side, 1, 1> translate 0.12 * Side * z
    }
  #end
  Coin(-0.25 * z, 0.18, 0.2, Slate) rotate -35 * z transform Upright
}
Show(Model, 0)
