// render props/thing-ladder.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Pair(Studded(<1.3, 3.5, 0>, <0.55, 7, 0.6>, 0.12, Red))
  #for (I, 0, 4) Lump(<0, 0.9 + 1.3 * I, 0>, <2.6, 0.38, 0.5>, 0.12, Yellow) #end
  rotate -12 * z
}
Show(Model, -15)
