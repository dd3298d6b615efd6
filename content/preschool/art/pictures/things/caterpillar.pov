// render props/thing-caterpillar.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #for (I, 0, 5)
    #local At = <0.95 * I - 1.3, 0.9 + 0.9 * pow(sin(I * pi / 5), 2), 0.1 * I>;
    Ball(At, 0.85, Mix(Green, Lime, mod(I, 2))) Knob(At + 0.8 * y, Yellow) Bar(At - 0.4 * z, At + <0, -1.05, -0.5>, 0.13, Slate) Oval(At + <-0.1, -1.1, -0.5>, <0.28, 0.16, 0.2>, Orange)
  #end
  union {
    Lump(<0, 0, 0>, <2.3, 2.1, 1.9>, 0.85, Lime) Face(<0, 0, -0.96>, 0.68)
    Pair(union { Bar(<0.4, 1, 0>, <0.7, 1.9, 0>, 0.08, Slate) Ball(<0.7, 1.9, 0>, 0.22, Orange) })
    translate <-1.9, 2.3, -0.4>
  }
}
Show(Model, 0)
