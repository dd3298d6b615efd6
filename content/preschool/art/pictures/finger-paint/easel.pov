// A splashed studio wall, and an easel with a ledge for the pots.
// render backgrounds/paint-easel.tga 640x480
#version 3.7;
#include "../studio/studio.inc"
#include "indoors.inc"
Camera(<0, 0, 0>, 32)

#declare Wall = Ground(320, 440).z;
BrickWall(Wall, Pale(Mix(Aqua, Green, 0.3), 0.6))
BoardFloor(Wall, Pale(Honey, 0.3))
#declare Wood = Pale(Honey, 0.1);
union {
  #for (Side, -1, 1, 2) Bar(Air(320 + 150 * Side, 470, Wall - 2), Air(320 + 95 * Side, -10, Wall - 0.6), 0.55, Pale(Brown, 0.25)) #end
  union { Panel(94, 8, 546, 354, 0, 0.25, Wood) Paper(-0.36) transform Upright translate Air(320, 240, Wall - 5.5) no_shadow }
  #for (Side, -1, 1, 2) object { Brick(3, 1, Red) scale 0.55 translate Air(320 + 150 * Side, 15, Wall - 4) } #end
  object { Block(26.4, 0.8, 3.4, 0.2) Plastic(Wood) translate Air(374, 444, Wall - 4) }
}
#for (I, 0, 6)
  object { Splat(<0, 0, 0>, 0.55 + 0.15 * mod(I, 3), Pale(Paints[mod(I * 5, 6)], 0.25)) rotate 90 * x rotate 50 * I * y translate Ground(130 + 78 * I, 466 + 6 * mod(I, 2)) + 0.03 * y no_shadow }
#end
