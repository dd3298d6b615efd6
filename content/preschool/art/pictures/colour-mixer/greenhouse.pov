// A greenhouse, with a branch for each chameleon, a table for the bowl and a bench for the jugs.
// render backgrounds/greenhouse.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "indoors.inc"
#include "open-air.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

#declare Wall = Ground(320, 290).z;
SkyDownTo(260, Rgb(240, 252, 244), Rgb(170, 224, 248))
#for (Bush, 0, 4) object { Tree(0.72) no_shadow scale 0.8 + 0.15 * mod(Bush, 2) translate Air(30 + 148 * Bush, 290, Wall + 6) } #end
union {
  #for (X, -15, 15, 6) Lump(<X, 9, 0>, <0.35, 18, 0.4>, 0.1, White) Bow(<X + 3, 11.5, 0>, 3, 0, 180, 0.16, White) #end
  Bow(<-18, 11.5, 0>, 3, 0, 180, 0.16, White) Lump(<0, 11.5, 0>, <36, 0.3, 0.4>, 0.1, White)
  #for (Row, 0, 1) #for (X, -18, 18, 3) object { Brick(3, 1, Pale(Mix(Orange, Red, 0.3), 0.58)) translate <X + 1.5 * Row, Row * BrickHeight, -0.5> } #end #end
  no_shadow translate Wall * z
}
TiledGround(286, 484, 3, 4, Pale(Mix(Aqua, Lime, 0.4), 0.68))

#macro Leaf(At, Turn) object { Oval(0.8 * x, <0.85, 0.4, 0.12>, Pale(Mix(Green, Lime, 0.4), 0.25)) rotate Turn * z translate At } #end
#macro Branch(From, To)
  union {
    Horn(From, 0.5, To, 0.3, Pale(Brown, 0.22))
    #for (Sprig, 1, 4) Leaf(Mix(From, To, Sprig / 4.4) - 0.4 * z, -50 - 70 * mod(Sprig, 2)) #end
    no_shadow
  }
#end
Branch(Air(-10, 214, Wall - 2), Air(268, 206, Wall - 2))
Branch(Air(650, 210, Wall - 2), Air(490, 206, Wall - 2))

#macro Table(Width, Depth, Height)
  union {
    Lump(<0, -0.3, 0>, <Width, 0.6, Depth>, 0.2, Pale(Honey, 0.3))
    Pair(Lump(<Width / 2 - 0.9, -Height / 2 - 0.2, 0.7 - Depth / 2>, <0.8, Height, 0.8>, 0.15, Pale(Brown, 0.3)))
  }
#end
object { Table(17.5, 5, 1.3) translate Ground(452, 334) + 1.5 * y }
object { Table(21.6, 5, 1.3) translate Ground(422, 444) + 1.5 * y }
#for (Spill, 0, 4)
  Oval(Ground(226 + 97 * Spill, 458 + 6 * mod(Spill, 3)), <0.7, 0.06, 0.8>, Pale(Rainbow[Spill], 0.4))
#end
