// The playroom: bare in the middle, where the furniture goes, with the cat's cushion in front.
// render backgrounds/hiding-room.tga 640x480
#version 3.7;
#include "kit.inc"
#include "scenery.inc"
#include "indoors.inc"
Camera(<0, 0, 0>, 32)

#declare Wall = Ground(320, 236).z;
BrickWall(Wall, Pale(Mix(Aqua, Green, 0.2), 0.42))
BoardFloor(Wall, Pale(Honey, 0.35))
Skirting(Wall, Pale(Honey, 0.75))

#for (Ring, 0, 2)
  object {
    Disc(12.4 - 0.6 * Ring, 0.1 + 0.02 * Ring, 0.04) scale <1, 1, 0.76> translate Ground(404, 326)
    Plastic(Pale(Mix(Purple, Blue, 0.3), (Ring = 1 ? 0.8 : 0.42))) finish { Calm }
  }
#end
union {
  Window(5, 5, White)
  #for (Side, -1, 1, 2) object { Drape(3, 0.5, 5.9, Pale(Pink, 0.25)) translate <3.1 * Side, -0.4, -0.9> } #end
  object { Rod(<-4.1, 5.5, -0.9>, <4.1, 5.5, -0.9>, 0.16) Plastic(Pale(Brown, 0.3)) }
  translate Air(126, 206, Wall)
}
#for (Flag, 0, 8)
  #declare Sag = 26 * sin(pi * (Flag + 0.5) / 9);
  object {
    Slab(array[3] { <-0.75, 0>, <0, -1.4>, <0.75, 0> }, 0.2, 0.09) Plastic(Pale(Rainbow[mod(Flag, 5)], 0.35))
    rotate -14 * cos(pi * (Flag + 0.5) / 9) * z translate Air(212 + 37 * Flag, 6 + Sag, Wall - 0.3)
  }
#end
union {
  object { Disc(2.7, 0.6, 0.28) Plastic(Pale(Lime, 0.4)) }
  torus { 2.7, 0.45 translate 0.45 * y Plastic(Pale(Green, 0.1)) }
  translate Ground(272, 440)
}
union {   // a bowl of milk
  difference { cone { 0, 1.3, 0.8 * y, 1.05 } cylinder { 0.6 * y, y, 0.95 } Plastic(Pale(Red, 0.2)) }
  torus { 1, 0.12 translate 0.8 * y Plastic(Pale(Red, 0.2)) }
  cylinder { 0.5 * y, 0.72 * y, 0.96 Plastic(White) finish { emission 0.6 } }
  translate Ground(372, 464)
}
