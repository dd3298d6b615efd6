// render props/thing-bed.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Studded(<-3, 1.9, 0>, <0.7, 3.8, 3.8>, 0.15, Brown) Studded(<3, 1.15, 0>, <0.7, 2.3, 3.8>, 0.15, Brown)
  Lump(<0, 0.85, 0>, <6, 0.5, 3.6>, 0.12, Brown) Lump(<0, 1.5, 0>, <5.4, 0.9, 3.5>, 0.3, White)
  Lump(<0.8, 1.55, 0>, <3.8, 1.3, 3.8>, 0.35, Blue) Lump(<-0.85, 1.6, 0>, <0.7, 1.35, 3.9>, 0.3, Aqua)
  object { Lump(<0, 0, 0>, <1.5, 0.8, 2.7>, 0.38, White) rotate -25 * z translate <-1.95, 2.4, 0> }
  union { Studs(3, 3, 2.15) translate 1.05 * x Plastic(Yellow) }
}
Show(Model, -20)
