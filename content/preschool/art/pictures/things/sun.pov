// render props/thing-sun.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Coin(<0, 0, 0>, 2.15, 1, Yellow) Face(<0, 0, -0.52>, 1.15)
  #for (I, 0, 11) object { Cutout(array[3] { <-0.3, 2.35>, <0.3, 2.35>, <0, 3.25> }, 0, 0.5, 0.13, Mix(Orange, Yellow, 0.35)) rotate 30 * I * z } #end
  transform Upright
}
Show(Model, 0)
