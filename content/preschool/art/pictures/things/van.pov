// render props/thing-van.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Cutout(array[5] { <-3, 0.9>, <3.2, 0.9>, <3.2, 1.9>, <2, 3.6>, <-3, 3.6> }, 0, 2.8, 0.35, Aqua)
  union { Studs(5, 2, 3.95) translate -0.55 * x Plastic(Aqua) }
  Cutout(array[4] { <1, 2.45>, <2.7, 2.45>, <1.95, 3.45>, <1, 3.45> }, -1.35, 0.25, 0.1, Slate)
  #for (I, 0, 1) Lump(<-2.05 + 1.75 * I, 2.95, -1.35>, <1.5, 1.2, 0.25>, 0.12, Slate) #end
  Lump(<0.1, 1.85, -1.35>, <6.4, 0.35, 0.2>, 0.08, White) Ball(<3.45, 1.5, -0.9>, 0.3, Yellow)
  Lump(<3.5, 0.8, 0>, <0.4, 0.45, 2.8>, 0.15, White) Wheel(<-1.8, 0.6, -1.3>, 0.85) Wheel(<2, 0.6, -1.3>, 0.85)
}
Show(Model, -14)
