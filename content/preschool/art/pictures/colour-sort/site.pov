// A building site: a crane over a bare plot, a road for the trucks, and a conveyor belt.
// render backgrounds/building-site.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "open-air.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

#declare Earth = Pale(Mix(Honey, Yellow, 0.2), 0.5);
SkyDownTo(130, Rgb(240, 252, 250), Rgb(132, 208, 250))
object { Hill(26, 4, Pale(Mix(Lime, Green, 0.55), 0.62)) scale 0.6 translate Air(110, 128, 26) }
object { Hill(22, 4, Pale(Mix(Aqua, Green, 0.35), 0.7)) scale 0.6 translate Air(570, 128, 26) }
StuddedGround(118, 208, Earth, 0.1, 0.3)
TiledGround(204, 268, 6, 4.7, Pale(Grey, 0.25))
StuddedGround(280, 490, Earth, 0, 0.1)
#for (X, -17, 17, 2) object { Plate(2, 2, (mod(X + 17, 4) ? White : Pale(Orange, 0.4))) translate Ground(320, 280) + X * x } #end
object { Plate(9, 2, Pale(Grey, 0.4)) translate Ground(330, 134) }

#declare Steel = Pale(Mix(Yellow, Orange, 0.3), 0.25);
#macro Girder(Bays)
  union {
    #for (Side, -1, 1, 2) Bar(0.4 * Side * x, <0.4 * Side, 0.8 * Bays, 0>, 0.1, Steel) #end
    #for (Bay, 0, Bays - 1) #local Side = 0.8 * mod(Bay, 2) - 0.4; Bar(<Side, 0.8 * Bay, 0>, <-Side, 0.8 * Bay + 0.8, 0>, 0.07, Steel) #end
  }
#end
union {
  Girder(7) Plate(2, 2, Pale(Grey, 0.2))
  object { Girder(12) rotate 90 * z translate <2.2, 5.8, 0> }
  Studded(<0, 4.7, -0.5>, <1.6, 1.3, 1>, 0.2, Pale(Red, 0.3)) Lump(<-0.25, 4.75, -1>, <0.8, 0.7, 0.1>, 0.04, Glass)
  Lump(<1.9, 5.3, 0>, <1.1, 1.1, 1>, 0.15, Grey)
  Bar(<-4.6, 5.4, 0>, <-4.6, 4.6, 0>, 0.05, Slate) Bow(<-4.6, 4.3, 0>, 0.28, 90, -180, 0.09, Slate)
  no_shadow translate Ground(478, 132)
}
object { Tree(0.4) scale 0.45 translate Ground(170, 130) }
object { Cloud() scale 0.55 translate Air(190, 34, 30) }

union {
  Lump(<0, 0.9, 0>, <22.6, 1.5, 5.4>, 0.7, Pale(Slate, 0.42))
  #for (Slat, -10, 10) Lump(<Slat, 1.65, 0>, <0.85, 0.12, 4.4>, 0.05, Pale(Slate, 0.52)) #end
  Lump(<0, 0.75, -2.7>, <22.6, 1.3, 0.4>, 0.19, Steel)
  #for (Leg, -1, 1) Lump(<-1 + 8 * Leg, -0.1, -2.3>, <0.8, 1, 0.8>, 0.1, Slate) #end
  translate Ground(436, 410) + 0.6 * y
}
