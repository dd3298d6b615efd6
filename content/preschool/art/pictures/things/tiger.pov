// render props/thing-tiger.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Sitter(Orange, White, White) Muzzle(White, Ink)
  Pair(union {
    Coin(<1.6, 5.45, -0.3>, 0.65, 0.7, Orange) Coin(<1.62, 5.52, -0.6>, 0.36, 0.25, White)
    #for (I, 0, 2)
      Horn(<1.88, 3 + 0.6 * I, -1.05>, 0.19, <1.2 + 0.17 * I, 3.1 + 0.5 * I, -1.4>, 0.06, Ink)
      Horn(<1.25 + 0.18 * I, 2.15 - 0.42 * I, -0.65 - 0.25 * I>, 0.19, <0.85 + 0.2 * I, 2.05 - 0.42 * I, -0.95 - 0.12 * I>, 0.08, Ink)
    #end
  })
  #for (I, 0, 2) Bar(<-0.7 + 0.22 * I, 5.3 - 0.29 * I, -1.05 - 0.17 * I>, <0.7 - 0.22 * I, 5.3 - 0.29 * I, -1.05 - 0.17 * I>, 0.1, Ink) #end
  #for (I, 0, 7) Ball(<1.4, 1.9, 0.6> + vrotate(1.5 * x, (-90 + 17 * I) * z), 0.36, (mod(I, 2) ? Ink : Orange)) #end
}
Show(Model, -10)
