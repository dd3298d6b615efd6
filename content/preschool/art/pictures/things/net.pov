// render props/thing-net.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #local Bag = union {
    #for (I, 0, 11) object { Tube(array[4] { <1.9, 0, 0>, <1.7, -1.4, 0>, <1.1, -2.7, 0>, <0, -3.3, 0> }, 0.06, 0.06, Blue) rotate 30 * I * y } #end
    Rim(-0.7 * y, 1.83, 0.06, Blue) Rim(-1.4 * y, 1.7, 0.06, Blue) Rim(-2.1 * y, 1.45, 0.06, Blue) Rim(-2.7 * y, 1.1, 0.06, Blue)
    no_shadow
  }
  object { Bag } Rim(<0, 0, 0>, 1.95, 0.2, Red) Bar(<-2, 0, 0>, <-6, 0, 0>, 0.22, Honey) Bar(<-4.6, 0, 0>, <-6, 0, 0>, 0.32, Red)
  rotate -12 * x rotate 38 * z
}
Show(Model, 0)
