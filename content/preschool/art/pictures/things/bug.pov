// render props/thing-bug.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Pair(union {
    Oval(<0.5, -0.6, 0>, <1.3, 2, 1>, Green)
    Coin(<0.9, 0, -0.85>, 0.3, 0.4, Lime) Coin(<0.85, -1.3, -0.85>, 0.3, 0.4, Lime)
    #for (I, -1, 1)
      Bar(<1.3, -0.5 + 0.9 * I, 0.2>, <2.4, -0.3 + 1.2 * I, 0>, 0.15, Slate) Bar(<2.4, -0.3 + 1.2 * I, 0>, <2.8, -0.7 + 1.7 * I, 0>, 0.15, Slate)
    #end
    Bar(<0.4, 2.4, 0>, <1, 3.5, 0>, 0.09, Slate) Ball(<1, 3.5, 0>, 0.25, Slate)
  })
  Bar(<0, 1, -0.75>, <0, -1.9, -0.85>, 0.09, Ink)
  Lump(<0, 1.8, -0.3>, <2.3, 1.7, 1.6>, 0.7, Lime) Eyes(<0, 1.95, -1.12>, 0.5, 0.4) Smile(<0, 1.3, -1.08>, 0.4)
  rotate -15 * z transform Upright
}
Show(Model, 0)
