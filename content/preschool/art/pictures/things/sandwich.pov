// render props/thing-sandwich.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #local Crust = Mix(Honey, Brown, 0.4);
  #for (Y, 0, 1.9, 1.9) Lump(<0, Y, 0>, <4.4, 0.8, 4.2>, 0.3, Crust) Lump(<0, Y + 0.2, 0>, <3.9, 0.5, 3.7>, 0.2, Cream) #end
  object { Lump(<0, 0.55, 0>, <4.2, 0.2, 4.2>, 0.08, Yellow) rotate 22 * y }
  #for (I, 0, 3)
    union { Puck(<1.2, 0.85, -1.3>, 1.1, 0.35, 0.12, Red) #for (J, -2, 2) Oval(<0.9 * J, 1.25 + 0.08 * cos(pi * J), -2>, <0.6, 0.2, 0.5>, Mix(Lime, Green, 0.5)) #end rotate 90 * I * y }
  #end
}
Show(Model, -25)
