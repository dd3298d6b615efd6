// The lawn where the child is welcomed.
// render backgrounds/lawn.tga 640x480
#version 3.7;
#include "kit.inc"
#include "scenery.inc"

#macro InPond(X, Z, Margin) false #end
#include "meadow.inc"

object { Flower(Pink, 0.1) translate Ground(600, 390) }
object { Flower(White, 0.1) scale 0.9 translate Ground(562, 372) }
object { Flower(Purple, 0.15) scale 0.8 translate Ground(604, 262) }
object { Flower(Pink, 0.15) scale 0.6 translate Ground(246, 166) }
object { Flower(White, 0.15) scale 0.7 translate Ground(16, 272) }
object { Flower(Red, 0.1) scale 0.9 translate Ground(42, 386) }
