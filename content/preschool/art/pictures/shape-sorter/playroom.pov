// A playroom, with a rug for the shapes to lie on.
// render backgrounds/sorter-room.tga 640x480
#version 3.7;
#include "kit.inc"
#include "scenery.inc"
#include "open-air.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

#declare Wall = Ground(320, 262).z;
#for (Row, 0, 9) #for (X, -18, 18, 4)
  object {
    Block(4, 1.5, 1, 0.07) translate <X + 2 * mod(Row, 2), 1.5 * Row, Wall + 0.5>
    Plastic(Pale((Row < 3 ? Mix(Lime, Aqua, 0.5) : Mix(Yellow, Honey, 0.5)), (Row < 3 ? 0.6 : 0.74))) finish { emission 0.55 diffuse 0.5 specular 0.1 }
  }
#end #end
#for (Height, 0, 4.4, 4.4) object { Block(36, 0.5, 0.6, 0.15) translate <0, Height, Wall> Plastic(White) finish { emission 0.5 } } #end
TiledGround(260, 484, 8, 2.5, Pale(Mix(Honey, Brown, 0.15), 0.35))

union {   // the window
  box { <-2.7, 0, 0>, <2.7, 5, 0.1> Glow(Rgb(160, 220, 250)) }
  object { Cloud() scale <0.35, 0.35, 0.05> translate <-1.1, 3.2, -0.1> }
  object { Hill(9, 2, Pale(Green, 0.45)) scale <0.58, 0.6, 0.05> translate -0.1 * z }
  #for (Bar, -1, 1)
    object { Block(0.3, 5, 0.4, 0.1) translate <2.7 * Bar, 0, -0.2> }
    object { Block(5.7, 0.3, 0.4, 0.1) translate <0, 2.4 + 2.5 * Bar, -0.2> }
  #end
  #for (Side, -1, 1, 2) #for (Fold, 0, 2)
    object { Rod(5.2 * y, <0.2, 0.2 + 0.5 * (2 - Fold), 0>, 0.3) translate <2.4 + 0.42 * Fold, 0, -0.6> scale <Side, 1, 1> Plastic(Pale(Pink, 0.25)) }
  #end #end
  Plastic(White) finish { emission 0.5 } translate Air(164, 168, Wall - 0.15)
}

union {   // a shelf for the ball
  Block(4.4, 0.5, 2.4, 0.15)
  #for (Side, -1, 1, 2) object { Block(0.5, 1, 1, 0.15) translate <1.4 * Side, -0.9, 0.6> } #end
  Plastic(Pale(Orange, 0.25)) translate Air(44, 226, Wall - 1.2)
}

#for (Flag, 0, 8)   // bunting
  #declare Sag = 22 * sin(pi * (Flag + 0.5) / 9);
  union {
    object { Slab(array[3] { <-0.55, 0>, <0, -1.1>, <0.55, 0> }, 0.2, 0.08) Plastic(Pale(Rainbow[mod(Flag, 5)], 0.4)) }
    object { Rod(<-0.9, 0.1, 0>, <0.9, 0.1, 0>, 0.05) Plastic(White) }
    rotate -13 * cos(pi * (Flag + 0.5) / 9) * z translate Air(268 + 33 * Flag, 4 + Sag, Wall - 0.3)
  }
#end

#for (Tassel, -7, 7) #for (Side, -1, 1, 2)
  object { Rod(10 * x, 10.7 * x, 0.12) scale <Side, 1, 1> translate Ground(418, 398) + <0, 0.06, 0.9 * Tassel> Plastic(White) }
#end #end
#for (Ring, 0, 2)   // the rug
  object {
    Block(20.4 - 1.2 * Ring, 3, 15.5 - 2.4 * Ring, 1.4) scale <1, 0.04 + 0.015 * Ring, 1> translate Ground(418, 398)
    Plastic(Pale((Ring ? Honey : Pink), (Ring = 1 ? 0.97 : 0.35 + 0.24 * Ring))) finish { emission 0.5 diffuse 0.52 specular 0 }
  }
#end
