// From above: a spiral book on a checked cloth, and the crayons' tin.
// render backgrounds/book-table.tga 640x480
#version 3.7;
#include "../studio/studio.inc"
#include "indoors.inc"
Camera(<0, 0, 0>, 32)

union {
  #for (X, 0, 15) #for (Y, 0, 11)
    box { Px(40 * X, 40 * Y, 0.5), Px(40 * X + 40, 40 * Y + 40, 1) Plastic(Pale(Mix(Lime, Green, 0.3), 0.8 - 0.17 * (mod(X, 2) + mod(Y, 2)))) finish { Calm } }
  #end #end
  Panel(93, -10, 547, 355, 0.3, 0.2, Pale(Red, 0.1))
  #for (Leaf, 0, 1) Panel(99 + Leaf, 5, 541 - Leaf, 350 - 3 * Leaf, 0.05 - 0.08 * Leaf, 0.04, White) #end
  Paper(-0.2)
  #for (X, 122, 520, 22)
    Coin(Px(X, 11, -0.12), 0.17, 0.05, Slate) object { Bar(Px(X, 11, -0.3), Px(X + 3, -6, -0.3), 0.11, Grey) }
  #end
  Panel(108, 362, 634, 456, 0.4, 0.2, Pale(Honey, 0.55))
  union {
    Bar(Px(110, 364, 0), Px(632, 364, 0), 0.18, Orange) Bar(Px(110, 454, 0), Px(632, 454, 0), 0.18, Orange)
    Bar(Px(110, 364, 0), Px(110, 454, 0), 0.18, Orange) Bar(Px(632, 364, 0), Px(632, 454, 0), 0.18, Orange)
  }
  transform Upright
}
