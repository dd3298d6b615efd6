// render props/thing-cat.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #local Fur = Mix(Orange, Honey, 0.5);
  Sitter(Fur, White, White) Muzzle(White, Pink) Whiskers()
  Pair(Cutout(array[3] { <0.8, 5.2>, <1.8, 4.8>, <1.75, 6.3> }, -0.5, 0.8, 0.18, Fur))
  Pair(Cutout(array[3] { <1.2, 5.45>, <1.65, 5.3>, <1.62, 5.95> }, -0.85, 0.25, 0.08, Pink))
  Tube(array[4] { <1, 0.6, 0.8>, <2.5, 0.7, 0.6>, <3, 1.7, 0.6>, <3.2, 2.6, 0.6> }, 0.34, 0.34, Fur)
}
Show(Model, -10)
