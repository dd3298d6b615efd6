// The last hint: a glove that taps the centre of the frame from the lower right.
// render props/hand.avi 160x160 10
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 0, 0>)

#macro Glove(Grow)
  union {
    Rod(-0.3 * y, -1.7 * y, 0.33 + Grow)
    object { Block(2 + 2 * Grow, 1.6 + 2 * Grow, 0.9, 0.44) translate <0.65, -3 - Grow, 0> }
    #for (Finger, 1, 3) Rod(<0.5 * Finger, -1.3 - 0.1 * Finger, -0.25>, <0.48 * Finger, -1.95, -0.3>, 0.28 + Grow) #end
    Rod(<-0.1, -2.5, -0.2>, <-0.8, -1.85, -0.2>, 0.31 + Grow)
    object { Block(1.8 + 2 * Grow, 0.55 + 2 * Grow, 1.1, 0.22) translate <0.65, -3.45 - Grow, 0> #if (!Grow) Plastic(Orange) #end }
  }
#end

union {
  object { Glove(0) Plastic(White) finish { emission 0.5 diffuse 0.55 } }
  object { Glove(0.09) translate 1.5 * z Glow(Ink) no_shadow }   // an outline, to stand out on anything
  scale 0.85 translate -0.6 * Beat(1) * y rotate 52 * z transform Upright
}
