// render props/thing-helicopter.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Oval(<-1, 1.9, 0>, <2.1, 1.55, 1.35>, Red) Oval(<-1.75, 2.2, -0.2>, <1.35, 1.05, 1.15>, Glass) Horn(<0.3, 2.1, 0>, 0.7, <3.4, 2.6, 0>, 0.22, Red)
  Puck(<-0.8, 3.7, 0>, 0.25, 1, 0.1, Slate) Knob(<-0.8, 4.3, 0>, Yellow)
  #for (I, -1, 1, 2)
    object { Lump(<0, 0, 0>, <6.2, 0.16, 0.55>, 0.07, Slate) rotate 32 * I * y translate <-0.8, 4.2, 0> }
    object { Bar(-0.8 * y, 0.8 * y, 0.14, Yellow) rotate 45 * I * z translate <3.4, 2.6, -0.35> }
    Bar(<-2.6, -0.1, 0.9 * I>, <0.7, -0.1, 0.9 * I>, 0.14, Slate) #for (X, -1.7, 0, 1.6) Bar(<X, -0.1, 0.9 * I>, <X, 1, 0.6 * I>, 0.11, Slate) #end
  #end
}
Show(Model, -8)
