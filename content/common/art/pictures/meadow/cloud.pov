// A cloud, which lets a few drops fall when it is poked.
// render props/cloud/idle.png 104x84
// render props/cloud/activate.avi 104x84 16
#version 3.7;
#include "kit.inc"
#include "scenery.inc"
SpriteCamera(<0, 0.4, 0>)

object { Cloud() scale <1 + 0.07 * Swing(2), 1 - 0.12 * Swing(2), 1> rotate -12 * y scale 0.75 }
#for (Drop, 0, 4)
  #declare Fall = clock * 1.8 - 0.18 * mod(Drop * 2, 5);
  #if (Fall > 0 & Fall < 1)
    Oval(<0.8 * Drop - 1.6, -1.5 * Fall, 0>, <0.14, 0.22, 0.14> * min(1, 5 * (1 - Fall)), Mix(Blue, Aqua, 0.4))
  #end
#end
