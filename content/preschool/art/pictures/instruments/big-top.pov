// Inside a circus tent: a ring, and the back and posts of the booth.
// render backgrounds/big-top.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "instruments.inc"
#include "indoors.inc"
#include "open-air.inc"
Camera(<0, 0, 0>, 32)

#declare Wall = Ground(320, 216).z;
#for (I, -8, 8)
  object { Rod(-y, 16 * y, 1.15) scale <1, 1, 0.35> translate <2 * I, 0, Wall> Plastic((mod(I, 2) ? Pale(Red, 0.42) : Cream)) finish { Calm } no_shadow }
#end
#for (Swag, -1, 3) #for (I, 0, 7)
  #local At = Air(160 * Swag + 80 + 20 * I, 14 + 26 * sin(pi * I / 8), Wall - 1);
  Bar(At, Air(160 * Swag + 100 + 20 * I, 14 + 26 * sin(pi * (I + 1) / 8), Wall - 1), 0.05, White) Ball(At - 0.25 * y, 0.27, Pale(Rainbow[mod(I, 5)], 0.25))
#end #end
StuddedGround(210, 490, Mix(Honey, Yellow, 0.3), 0.45, 0.55)
#for (I, -4, 4) object { TallBrick(4, 1, 1.5, Pale((mod(I, 2) ? Aqua : Blue), 0.4)) translate <4 * I, 0, Wall - 2> } #end
#for (I, -4, 4) object { Star(Pale(Yellow, 0.4)) scale 0.45 translate <4 * I, 0.75, Wall - 2.55> } #end

union {
  Puck(0.5 * y, 6.4, 1, 0.15, Red) Puck(y, 6.1, 0.2, 0.08, Pale(Yellow, 0.5)) Rim(y, 6.3, 0.16, Yellow)
  #for (I, 0, 23) sphere { vrotate(<0, 0.45, -6.4>, 15 * I * y), 0.18 Glow(Pale(Yellow, 0.5)) } #end
  scale <1, 1, 0.6> translate Ground(400, 278)
}
object { Drape(10, 1, 9, Mix(Purple, Ink, 0.6)) translate Ground(400, 268) + y no_shadow }
#for (Side, -1, 1, 2) #for (Row, 0, 7)
  object { Disc(0.45, BrickHeight, Bevel) Plastic((mod(Row, 2) ? Yellow : White)) translate Ground(400 + 110 * Side, 278) + (1 + Row * BrickHeight) * y }
#end #end
