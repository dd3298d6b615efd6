// render props/thing-mouse.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Oval(<1, 1.2, 0.3>, <1.9, 1.35, 1.3>, Grey)
  Tube(array[5] { <2.7, 0.8, 0>, <3.6, 1.1, 0>, <3.7, 2.2, 0>, <3.1, 3, 0>, <3.5, 3.8, 0> }, 0.15, 0.08, Pink)
  Oval(<-0.2, 0, -0.7>, <0.5, 0.22, 0.4>, Pink) Oval(<1.6, 0, -0.7>, <0.6, 0.22, 0.4>, Pink)
  union {
    Ball(<0, 0, 0>, 1.2, Grey) Horn(<0, -0.2, -0.4>, 0.8, <0, -0.45, -1.7>, 0.22, Grey) Ball(<0, -0.4, -1.9>, 0.26, Pink)
    Eyes(<0, 0.42, -1.05>, 0.48, 0.34)
    Pair(union {
      Coin(<1.2, 1.4, 0>, 1, 0.4, Grey) Coin(<1.2, 1.4, -0.15>, 0.7, 0.25, Pink)
      #for (I, -1, 1) Bar(<0.3, -0.45, -1.5>, <1.6, -0.45 + 0.35 * I, -1.5>, 0.035, Ink) #end
    })
    rotate 22 * y translate <-0.8, 2, -0.6>
  }
}
Show(Model, 0)
