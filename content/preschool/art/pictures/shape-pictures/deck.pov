// The deck of a tree house, with a chalkboard hanging from the leaves.
// render backgrounds/shape-deck.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "indoors.inc"
#include "open-air.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

#declare Edge = Ground(320, 318).z;
SkyDownTo(330, Rgb(255, 240, 214), Rgb(150, 212, 250))
#for (Top, 0, 4) object { Tree(0.6) no_shadow translate Air(20 + 155 * Top, 385 + 18 * mod(Top, 2), Edge + 8) } #end
BoardFloor(Edge, Pale(Honey, 0.5))
object { Fence(13, Pale(Honey, 0.2)) translate <-18, 0, Edge - 0.5> }
#for (Ring, 0, 11) object { Disc(2.3, 1.5, 0.2) Plastic(Pale(Brown, 0.25 + 0.04 * mod(Ring, 2))) finish { Calm } translate Ground(612, 332) + 1.5 * Ring * y no_shadow } #end
Horn(Air(-10, 214, Edge), 0.6, Air(150, 204, Edge), 0.3, Pale(Brown, 0.25))
#for (Clump, 0, 11)
  object {
    Brick(4, 2, Pale(Mix(Green, Lime, mod(Clump, 3) / 3), 0.3)) no_shadow
    translate Air(60 * Clump - 10, 16 + 22 * mod(Clump, 2) + 24 * (abs(Clump - 5.5) > 3), Edge - 1 - mod(Clump, 2))
  }
  object { Block(4, 3, 1, Bevel) Plastic(Pale(Green, 0.35)) no_shadow translate Air(60 * Clump - 10, 22 + 24 * (abs(Clump - 5.5) > 3), Edge + 1) }
#end

union {
  Lump(<0, 0, 0>, <17.4, 14.8, 0.3>, 0.1, Rgb(56, 76, 124))
  #for (Side, -1, 1, 2)
    Lump(<8.8 * Side, 0, -0.2>, <0.6, 15.4, 0.7>, 0.25, Honey) Lump(<0, 7.45 * Side, -0.2>, <18.2, 0.6, 0.7>, 0.25, Honey)
    Bar(<6 * Side, 7.6, 0>, <6 * Side, 10, 0>, 0.13, Cream)
    #for (Corner, -1, 1, 2) Coin(<8.8 * Side, 7.45 * Corner, -0.5>, 0.42, 0.4, Red) #end
  #end
  no_shadow transform Upright translate Air(360, 164, Edge - 8)
}
