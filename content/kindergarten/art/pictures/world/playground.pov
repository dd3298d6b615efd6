// The playground, from which the games are chosen.
// render backgrounds/playground.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#macro InPond(X, Z, Margin) false #end
#include "meadow.inc"

// Bunting, from edge to edge.
#for (N, 0, 20)
  #declare At = Air(32 * N, 14 + 26 * sin(pi * mod(N, 10) / 10), 20);
  #declare Next = Air(32 * N + 32, 14 + 26 * sin(pi * mod(N + 1, 10) / 10), 20);
  union {
    Bar(At, Next, 0.05, White)
    object { Cutout(array[3] { <0, -1.1>, <0.55, 0>, <-0.55, 0> }, 0, 0.15, 0.05, Pale(Rainbow[mod(N, 5)], 0.2)) translate (At + Next) / 2 }
    no_shadow
  }
#end
object { Tree(0.25) scale 0.55 translate Ground(186, 150) }
object { Tree(0.3) scale 0.5 translate Ground(610, 156) }
object { Flower(Pink, 0.1) scale 0.7 translate Ground(420, 290) }
object { Flower(White, 0.1) scale 0.6 translate Ground(622, 300) }
object { Flower(Purple, 0.1) scale 0.6 translate Ground(206, 322) }
object { Plate(6, 2, Pale(Aqua, 0.2)) translate Ground(96, 246) }
