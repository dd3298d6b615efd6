// render props/thing-window.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Studded(<0, 2.5, 0>, <4.8, 5, 0.7>, 0.12, Honey) Lump(<0, 0, -0.3>, <5.6, 0.45, 1.4>, 0.15, Brown)
  #for (I, 0, 3) Lump(<-1.05 + 2.1 * mod(I, 2), 1.45 + 2.15 * div(I, 2), -0.3>, <1.8, 1.85, 0.2>, 0.06, Pale(Aqua, 0.25)) #end
  Bar(<-2.8, 4.8, -0.7>, <2.8, 4.8, -0.7>, 0.13, Brown)
  Pair(union { #for (I, 0, 2) Tube(array[3] { <2.4 - 0.5 * I, 4.6, -0.6>, <2.45 - 0.17 * I, 2.3, -0.6>, <2.5 - 0.3 * I, 0.7, -0.6> }, 0.3, 0.2, Red) #end })
}
Show(Model, -8)
