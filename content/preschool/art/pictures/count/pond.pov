// The pond holds two rows of five ducks, and runs off the right so that they can swim in.
// render backgrounds/pond.tga 640x480
#version 3.7;
#include "kit.inc"
#include "scenery.inc"

#declare PondCentre = Ground(420, 248);
#macro InPond(X, Z, Margin)
  (pow(max(0, PondCentre.x - X) / (12.7 + Margin), 4.5) + pow(abs(Z - PondCentre.z) / (12.2 + Margin + 0.7 * sin(X / 2.4)), 4.5) < 1)
#end
#include "meadow.inc"

#for (X, -9, 17, 2) #for (Z, -15, 13, 2)
  object { Tile(2, 2, Pale(Aqua, 0.1 + 0.03 * mod(abs(X + Z), 4))) translate <X, -0.45, Z> }
#end #end
object { Flower(Pink, 0.1) scale 0.85 translate Ground(620, 400) }
object { Flower(White, 0.15) scale 0.6 translate Ground(524, 150) }
object { Flower(White, 0.15) scale 0.7 translate Ground(16, 272) }
