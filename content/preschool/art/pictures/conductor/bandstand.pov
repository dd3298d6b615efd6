// A bandstand in the park at dusk, with two steps for the players.
// render backgrounds/bandstand.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "instruments.inc"
#include "scenery.inc"
#include "open-air.inc"
Camera(<0, 0, 0>, 32)

SkyDownTo(240, Rgb(255, 196, 160), Rgb(72, 76, 176))
#declare Chance = seed(4);
#for (I, 0, 23) object { Star(Pale(Yellow, 0.6)) scale 0.12 + 0.12 * rand(Chance) translate Air(27 * I, 10 + 130 * rand(Chance), 45) no_shadow } #end
sphere { Air(140, 70, 44), 1.2 Glow(Pale(Yellow, 0.6)) no_shadow }
StuddedGround(232, 490, Mix(Green, Blue, 0.12), 0.12, 0.2)
#for (I, 0, 2) object { Hill(21, 4, Pale(Mix(Purple, Blue, 0.5), 0.25)) scale 0.7 translate Ground(40 + 280 * I, 234) } #end
object { Tree(0.05) scale 0.62 translate Ground(50, 250) }

#declare Middle = 404;
#declare Back = Ground(0, 296).z;
#macro Step(Row, Depth, Height, Colour)
  union {
    Lump(<0, Height / 2, 0>, <21, Height, Depth>, Bevel, Colour) Lump(<0, Height, 0>, <21.3, 0.3, Depth + 0.3>, Bevel, Pale(Honey, 0.35))
    #for (I, -5, 5) sphere { <1.9 * I, Height - 0.55, -Depth / 2>, 0.17 Glow(Pale(Yellow, 0.5)) } #end
    translate Ground(Middle, Row)
  }
#end
Step(310, 4, 5.2, Pale(Mix(Aqua, Green, 0.3), 0.2)) Step(342, 5.4, 1, Pale(Red, 0.2))
#for (I, -5, 5) object { Block(1.9, 13.6, 0.6, 0.25) Plastic(Pale(Mix(Blue, Purple, 0.35), 0.2 + 0.08 * mod(abs(I), 2))) translate <Ground(Middle, 0).x + 1.9 * I, 0, Back> no_shadow } #end
#for (Side, -1, 1, 2) #for (Row, 0, 10)
  object { Disc(0.45, BrickHeight, Bevel) Plastic(White) translate Ground(Middle + 208 * Side, 316) + Row * BrickHeight * y no_shadow }
#end #end
#for (Row, 0, 2) object { Course(23 - 6 * Row, 3, Pale((Row = 1 ? White : Red), 0.15)) scale <1, 0.7, 1> translate Ground(Middle, 310) + (12.9 + 0.84 * Row) * y no_shadow } #end
#for (I, -7, 7) sphere { Air(Middle + 28 * I, 82 + 4 * mod(abs(I), 2), Back - 5), 0.27 Glow(Pale(Rainbow[mod(I + 7, 5)], 0.45)) no_shadow } #end
