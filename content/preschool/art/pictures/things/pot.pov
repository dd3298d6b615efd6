// render props/thing-pot.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Puck(<0, 1.4, 0>, 2.4, 2.8, 0.45, Grey) Rim(<0, 2.75, 0>, 2.4, 0.16, Grey)
  Pair(Rim(<2.65, 2.1, 0>, 0.7, 0.2, Red))
  union { Oval(<0, 0, 0>, <2.4, 0.55, 2.4>, Red) Puck(<0, 0.75, 0>, 0.45, 0.6, 0.15, Slate) rotate 9 * z translate 3.3 * y }
  #for (I, 0, 1) Tube(array[4] { <1.3 + I, 4.2, 0>, <1.55 + I, 4.7, 0>, <1.25 + I, 5.2, 0>, <1.5 + I, 5.7, 0> }, 0.14, 0.09, White) #end
}
Show(Model, 0)
