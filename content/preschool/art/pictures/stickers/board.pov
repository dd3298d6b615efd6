// A starry board with a frame of bricks, and the strip that stickers peel from.
// render backgrounds/sticker-board.tga 640x480
#version 3.7;
#include "../studio/studio.inc"
#include "indoors.inc"
Camera(<0, 0, 0>, 32)

union {
  #declare Board = Pale(Purple, 0.58);
  box { Px(-9, -9, 0.5), Px(650, 490, 1) Plastic(Board) finish { Calm } }
  union {
    #for (X, 10, 630, 20) #for (Y, 10, 470, 20) object { Stud scale <1, 0.5, 1> rotate -90 * x translate Px(X, Y, 0.5) } #end #end
    Plastic(Board) finish { Calm } no_shadow
  }
  #for (I, 0, 11) #for (Side, 0, 1)
    Panel(92 + 38 * I, 6 + 336 * Side, 130 + 38 * I, 18 + 336 * Side, 0.1, 0.14, Paints[mod(I + 3 * Side, 6)])
    #if (I < 9) Panel(92 + 444 * Side, 18 + 36 * I, 104 + 444 * Side, 54 + 36 * I, 0.1, 0.14, Paints[mod(I + 2 + 2 * Side, 6)]) #end
  #end #end
  Panel(108, 360, 660, 446, 0.35, 0.08, Pale(Yellow, 0.5))
  #for (X, 116, 640, 16) Coin(Px(X, 446, 0.35), 0.4, 0.2, Pale(Yellow, 0.5)) #end
  transform Upright
}
