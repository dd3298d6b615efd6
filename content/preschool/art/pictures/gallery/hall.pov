// The gallery: a wall for pictures, over a low stage for records.
// render backgrounds/gallery-hall.tga 640x480
#version 3.7;
#include "kit.inc"
#include "indoors.inc"
Camera(<0, 0, 0>, 32)

#declare Wall = Ground(320, 350).z;
BrickWall(Wall, Pale(Aqua, 0.68))
BoardFloor(Wall, Pale(Honey, 0.3))
Skirting(Wall, White)
#for (N, 0, 3) object { TallBrick(5, 3, 1.2, Pale(Rainbow[N], 0.15)) translate Ground(232 + 112 * N, 424) } #end
#for (Flag, 0, 15)
  object {
    Slab(array[3] { <0, -0.9>, <0.6, 0>, <-0.6, 0> }, 0.2, 0.09)
    translate Air(20 + 40 * Flag, 2, Wall - 0.3) Plastic(Pale(Rainbow[mod(Flag, 5)], 0.2))
  }
#end
