// render props/thing-lollipop.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Bar(<0, 0, 0.1>, <0, -5, 0.1>, 0.2, Cream) Coin(<0, 0, 0>, 1.9, 0.5, White)
  #for (Arm, 0, 2) #for (I, 0, 110) sphere { vrotate(I / 60 * x, z * (4 * I + 120 * Arm)) - 0.2 * z, 0.26 Plastic((Arm = 0 ? Red : Arm = 1 ? Yellow : Aqua)) } #end #end
  rotate -25 * z transform Upright
}
Show(Model, 0)
