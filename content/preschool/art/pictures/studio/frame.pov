// What a finished picture is hung up in.
// render props/art-frame.png 488x380
#version 3.7;
#include "studio.inc"
SpriteCamera(<0, 0, 0>)

union {
  Pair(Lump(<11.3, 0, 0>, <1.2, 18.2, 0.8>, 0.3, Yellow))
  #for (Side, -1, 1, 2)
    Lump(<0, 8.6 * Side, 0>, <23.6, 1.2, 0.8>, 0.3, Yellow)
    #for (I, 0, 9) Pair(Coin(<0.5 + I, 8.6 * Side, -0.45>, 0.31, 0.4, Yellow)) #end
    #for (I, 0, 6) Pair(Coin(<11.3, (0.5 + I) * Side, -0.45>, 0.31, 0.4, Yellow)) #end
    Pair(object { Star(Red) scale 0.85 translate <11.2, 8.5 * Side, -0.7> })
  #end
  transform Upright
}
