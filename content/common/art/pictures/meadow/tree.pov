// An apple tree, which shakes when it is poked.
// render props/tree/idle.png 104x124
// render props/tree/activate.avi 104x124 14
#version 3.7;
#include "kit.inc"
#include "scenery.inc"
SpriteCamera(<0, 2.45, 0>)

union {
  Tree(0.18)
  #declare Spots = array[3] { <-1.9, 5>, <0.1, 6.6>, <1.8, 4.6> };
  #for (I, 0, 2) object { Apple(Red) translate -2.3 * y scale 0.5 rotate 35 * Swing(3) * z translate Spots[I] + <0, 1, -1.8> } #end
  rotate 7 * Swing(3) * (1 - clock) * z rotate -14 * y scale 0.55
}
object { SoftShadow(4, 3) translate 0.3 * x }
