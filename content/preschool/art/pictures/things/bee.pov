// render props/thing-bee.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  sphere { 0, 1 scale <2.3, 1.6, 1.5> pigment { gradient x colour_map { [0.55 Yellow] [0.55 Ink] } scale 1.15 } finish { Gloss } translate 0.9 * x }
  Horn(<3, 0, 0>, 0.3, <3.9, 0, 0>, 0.04, Ink)
  #for (I, 0, 1) object { Oval(1.3 * y, <0.75, 1.35, 0.15>, Glass) rotate (-5 - 42 * I) * z translate <0.6, 1.2, -0.3 * I> } #end
  union {
    Lump(<0, 0, 0>, <2.6, 2.5, 2>, 0.9, Yellow) Face(<0, 0, -1>, 0.78)
    Pair(union { Bar(<0.4, 1.2, 0>, <0.8, 2.2, 0>, 0.08, Ink) Ball(<0.8, 2.2, 0>, 0.24, Ink) })
    translate <-1.4, 0.5, -0.8>
  }
}
Show(Model, 0)
