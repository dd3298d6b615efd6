// render props/thing-bus.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Studded(<0, 2.2, 0>, <7, 3.3, 2.6>, 0.4, Yellow) Lump(<3.6, 1.4, 0>, <1.8, 1.7, 2.5>, 0.4, Yellow)
  #for (I, 0, 3) Lump(<-2.6 + 1.25 * I, 2.85, -1.25>, <1, 1.1, 0.25>, 0.12, Mix(Aqua, Blue, 0.3)) #end
  Lump(<2.5, 2.15, -1.25>, <1.05, 2.5, 0.25>, 0.1, Mix(Aqua, Blue, 0.3)) Bar(<2.5, 1, -1.38>, <2.5, 3.3, -1.38>, 0.05, Slate)
  Bar(<-3.3, 1.9, -1.3>, <1.7, 1.9, -1.3>, 0.09, Ink) Lump(<4.45, 0.8, 0>, <0.4, 0.45, 2.6>, 0.15, Slate)
  Ball(<4.4, 1.6, -0.85>, 0.27, White) Wheel(<-2, 0.6, -1.2>, 0.85) Wheel(<3.5, 0.6, -1.2>, 0.8)
}
Show(Model, -14)
