// render props/thing-dinosaur.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Oval(<0.3, 2.4, 0>, <1.5, 1.7, 1.2>, Green) Bar(<0, 3, 0>, <-0.5, 4.6, 0>, 0.85, Green) Oval(<-0.5, 2.4, -0.4>, <0.75, 1.2, 0.7>, Lime)
  Tube(array[3] { <1, 1.8, 0>, <2.6, 1.4, 0>, <4, 2.4, 0> }, 0.95, 0.12, Green)
  Studded(<-1.3, 5.3, 0>, <3.2, 1.6, 1.8>, 0.55, Green) object { Lump(<-1.1, 0, 0>, <2.4, 0.6, 1.6>, 0.28, Green) rotate 18 * z translate <-0.3, 4.3, 0> }
  #for (I, 0, 3) Horn(<-2.5 + 0.42 * I, 4.6, -0.7>, 0.17, <-2.5 + 0.42 * I, 4.2, -0.7>, 0.03, White) #end
  object { Eye(0) scale 0.44 translate <-0.7, 5.45, -0.92> } Ball(<-2.45, 5.55, -0.78>, 0.12, Ink)
  #for (I, 0, 1) Lump(<0.7 - I, 1, -0.8 + 1.3 * I>, <1, 2, 0.9>, 0.4, Green) Lump(<0.4 - I, 0.2, -0.8 + 1.3 * I>, <1.5, 0.55, 1>, 0.25, Green) #end
  Bar(<-0.3, 3.3, -1>, <-1.5, 3, -1.1>, 0.24, Green)
  #local Back = array[5] { <0.2, 5, 0>, <0.65, 4.1, 0>, <1.35, 3.4, 0>, <1.9, 2.5, 0>, <2.7, 1.9, 0> };
  #for (I, 0, 4) Horn(Back[I], 0.38, Back[I] + vrotate(0.8 * x, (20 + 14 * I) * z), 0.06, Orange) #end
}
Show(Model, 0)
