// A mountain station: the track runs right across, and the platform is in front of it.
// render backgrounds/station.tga 640x480
#version 3.7;
#include "kit.inc"
#include "scenery.inc"
#include "open-air.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

#macro Mountain(Rows, Haze)
  union {
    #for (Row, 0, Rows - 1)
      object { Course(5 + 2 * (Rows - 1 - Row), 2, (Row >= Rows - 2 ? White : Pale(Mix(Purple, Aqua, 0.55), Haze))) translate y * Row * BrickHeight }
    #end
    #for (Side, 0, 1) object { Slope(2, 2, White) translate <0.9, Rows * BrickHeight, 0> rotate 180 * Side * y } #end
    no_shadow
  }
#end

#macro Fir(Haze)
  union {
    Round(1, 1.2, Pale(Brown, Haze))
    #for (Tier, 0, 2)
      union {
        cone { 0, 2.1 - 0.5 * Tier, 1.8 * y, 0.9 - 0.3 * Tier } torus { 1.95 - 0.5 * Tier, 0.18 }
        object { Stud translate 1.8 * y }
        translate (1.2 + 1.4 * Tier) * y Plastic(Pale(Mix(Green, Lime, Tier / 8), Haze))
      }
    #end
  }
#end

SkyDownTo(200, Rgb(214, 242, 252), Rgb(112, 198, 250))
object { Mountain(7, 0.7) scale 0.72 translate Air(250, 200, 34) }
object { Mountain(6, 0.58) scale 0.72 translate Air(470, 204, 30) }
object { Mountain(5, 0.58) scale 0.72 translate Air(90, 204, 30) }
object { Hill(23, 3, Pale(Mix(Lime, Green, 0.55), 0.55)) scale 0.7 translate Air(610, 204, 22) }
StuddedGround(190, 284, Mix(Lime, Green, 0.3), 0.18, 0.4)
object { Fir(0.3) scale 0.8 translate Ground(22, 218) }
object { Fir(0.4) scale 0.55 translate Ground(68, 206) }
object { Fir(0.3) scale 0.85 translate Ground(618, 220) }
object { Fir(0.4) scale 0.55 translate Ground(575, 205) }

union {
  box { <-17, 0, -4.4>, <17, 0.16, 2.7> Plastic(Pale(Mix(Honey, Purple, 0.25), 0.62)) }
  #for (X, -16, 16, 1.6) object { Block(0.8, 0.35, 4.2, 0.1) translate X * x Plastic(Pale(Brown, 0.25)) } #end
  #for (Side, -1, 1, 2) object { Block(36, 0.3, 0.35, 0.1) translate <0, 0.3, 1.25 * Side> Plastic(Pale(Mix(Ink, Blue, 0.15), 0.5)) } #end
  translate Ground(320, 268)
}
TiledGround(298, 484, 4, 4, Pale(Mix(Honey, Pink, 0.25), 0.66))
#for (X, -15, 15, 2) object { Plate(2, 1, Pale((mod(X + 15, 4) ? White : Yellow), 0.25)) translate Ground(320, 301) + X * x } #end
