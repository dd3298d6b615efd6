// render props/thing-bear.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Sitter(Brown, Honey, Brown) Muzzle(Pale(Honey, 0.3), Ink)
  Pair(union { Coin(<1.65, 5.45, -0.3>, 0.75, 0.8, Brown) Coin(<1.68, 5.52, -0.65>, 0.42, 0.25, Honey) Coin(<1.25, 0.42, -1.68>, 0.3, 0.15, Honey) })
}
Show(Model, -10)
