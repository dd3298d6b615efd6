// render props/thing-cup.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  difference { Puck(<0, 1.9, 0>, 1.9, 3.8, 0.45, Red) cylinder { y, 5 * y, 1.6 Plastic(White) } }
  Rim(<0, 3.7, 0>, 1.74, 0.2, White) Bow(<2, 2, 0>, 1.15, -100, 100, 0.3, Red)
  #for (I, -2, 2) object { Coin(<0, 1.8 + 0.5 * cos(pi * I), -1.85>, 0.34, 0.35, White) rotate 35 * I * y } #end
}
Show(Model, 0)
