// The horizon, as wide as its parallax needs. Mountains and hills share a layer, which saves memory.
// render backgrounds/town-hills.png 3520x114
#version 3.7;
#include "kit.inc"
#include "scenery.inc"
#include "house.inc"
#include "afar.inc"
#declare Across = image_width / PixelsPerStud;
SpriteCamera(<Across / 2, image_height / 2 / PixelsPerStud / cos(radians(Tilt)) + 0.1, 0>)
#declare Chance = seed(11);

EvenlyLit(union {
  #for (N, 0, 14)
    #declare Rows = 5 + mod(N * 2, 3);
    union {
      Hill(4 * Rows + 6, Rows - 1, Pale(Mix(Aqua, Blue, 0.2 * mod(N, 2)), 0.68))
      object { Course(10, 2, Pale(Aqua, 0.95)) translate (Rows - 1) * BrickHeight * y }
      scale 0.56 translate <2 + 12.5 * N, -1.65 - 0.6 * mod(N, 2), 6 + 1.5 * mod(N, 2)> no_shadow
    }
  #end
  #for (N, 0, 14)
    #declare Rows = 2 + mod(N, 2);
    union {
      Hill(24 + 4 * mod(N, 2), Rows, Pale(Mix(Lime, Green, 0.4 + 0.25 * mod(N, 2)), 0.55))
      #for (Spot, -1, 1)
        #if (rand(Chance) > 0.3) object { Tree(0.5) scale 0.22 + 0.06 * rand(Chance) translate <4 * Spot + 2 * rand(Chance), Rows * BrickHeight, 0> } #end
      #end
      scale 0.58 translate <12.6 * N, -0.5 * mod(N, 2), mod(N, 2)> no_shadow
    }
  #end
  object { Fence(Across / 1.2 + 2, White) scale 0.4 translate <0, 0.42, -1> no_shadow }
})
