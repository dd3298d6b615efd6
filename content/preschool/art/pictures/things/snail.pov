// render props/thing-snail.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Horn(<-1.6, 0.5, 0>, 0.7, <3.2, 0.2, 0>, 0.25, Lime) Bar(<-1.7, 0.5, 0>, <-2.1, 2.2, 0>, 0.72, Lime) Smile(<-2.1, 2, -0.72>, 0.4)
  object { Pair(union { Bar(0.25 * x, <0.55, 1.2, 0>, 0.13, Lime) Ball(<0.55, 1.3, 0>, 0.45, Lime) object { Eye(0) scale 0.37 translate <0.55, 1.35, -0.42> } }) translate <-2.1, 2.5, 0> }
  Coin(<0.7, 2.3, 0>, 1.85, 1.5, Brown)
  #for (I, 0, 170) sphere { vrotate((1.6 - I / 107) * x, -z * (130 + 5.2 * I)) + <0.7, 2.3, -0.7>, 0.31 - I / 1900 Plastic(Orange) } #end
}
Show(Model, 0)
