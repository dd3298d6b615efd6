// render props/thing-bat.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #local Fur = Mix(Slate, Purple, 0.3);
  Oval(<0, -0.7, 0>, <0.95, 1.3, 0.8>, Fur) Lump(<0, 1.1, -0.2>, <2.5, 2, 1.8>, 0.7, Fur) Knob(<0, 2.1, -0.2>, Fur)
  Eyes(<0, 1.3, -1.12>, 0.55, 0.42) Smile(<0, 0.55, -1.1>, 0.5)
  Pair(union {
    Cutout(array[3] { <0.5, 1.9>, <1.1, 1.7>, <1.15, 3.1> }, -0.2, 0.6, 0.14, Fur)
    Horn(<0.27, 0.42, -1.1>, 0.11, <0.27, 0.15, -1.15>, 0.03, White)
    Bar(<0.4, -1.7, 0>, <0.5, -2.2, 0>, 0.17, Fur)
    difference {
      Cutout(array[5] { <0.5, -1.3>, <3.9, -0.9>, <3.7, 0.8>, <2.6, 2>, <0.6, 0.1> }, 0.3, 0.25, 0.1, Mix(Slate, Purple, 0.7))
      #for (I, 0, 2) cylinder { -z, z, 0.62 scale <1, 1.5, 1> translate <1.2 + 1.1 * I, -1.35 + 0.17 * I, 0> Plastic(Fur) } #end
    }
    Tube(array[3] { <2.6, 2, 0.15>, <3.65, 0.8, 0.15>, <3.95, -0.9, 0.15> }, 0.16, 0.1, Fur)
    Bar(<0.6, 0.1, 0.15>, <2.6, 2, 0.15>, 0.18, Fur)
    Bar(<2.6, 2, 0.15>, <2.85, -0.8, 0.15>, 0.08, Fur) Bar(<2.6, 2, 0.15>, <1.75, -0.9, 0.15>, 0.08, Fur)
  })
}
Show(Model, 0)
