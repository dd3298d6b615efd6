// render props/thing-key.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #local Gold = Mix(Yellow, Orange, 0.25);
  difference { Coin(<-2, 0, 0>, 1.6, 0.6, Gold) cylinder { <-2.3, 0, -1>, <-2.3, 0, 1>, 0.65 Plastic(Gold) } }
  Lump(<1.4, 0, 0>, <4.6, 0.8, 0.55>, 0.2, Gold) Lump(<-0.3, 0, 0>, <0.4, 1.3, 0.7>, 0.15, Gold)
  #for (I, 0, 2) Lump(<1.6 + 0.85 * I, -0.55, 0>, <0.55, 1.7 - 0.6 * mod(I, 2), 0.5>, 0.12, Gold) #end
  rotate -35 * z
}
Show(Model, 0)
