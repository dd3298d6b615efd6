// A playground. The seesaw stands in the middle, and the groups wait on the path.
// render backgrounds/playground.tga 640x480
#version 3.7;
#include "kit.inc"
#include "scenery.inc"
#include "open-air.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

#macro Slide(Haze)
  union {
    #for (Post, 0, 3) object { Disc(0.25, 7, 0.1) translate <2.6 * mod(Post, 2) - 1.3, 0, 2 * div(Post, 2) - 1> Plastic(Pale(Blue, Haze)) } #end
    #for (Rung, 1, 3) object { Rod(<-1.3, Rung, -1>, <1.3, Rung, -1>, 0.15) Plastic(White) } #end
    object { Plate(3, 3, Pale(Yellow, Haze)) translate 3.9 * y }
    #for (Side, 0, 1) object { Slope(2, 3, Pale(Red, Haze)) translate <1, 6.9, 0> rotate 180 * Side * y } #end
    #for (Edge, -1, 1)
      union {
        #for (Step, 0, 15)
          object {
            Block(0.75, (Edge ? 0.7 : 0.3), (Edge ? 0.3 : 2), 0.14) rotate -45 * sin(pi * Step / 15) * z
            translate <1.7 + 0.38 * Step, 2.05 + 1.95 * cos(pi * Step / 15), Edge>
          }
        #end
        Plastic(Pale((Edge ? Orange : Yellow), Haze))
      }
    #end
  }
#end

SkyDownTo(170, Rgb(240, 252, 250), Rgb(132, 208, 250))
object { Hill(31, 4, Pale(Mix(Aqua, Green, 0.35), 0.7)) scale 0.7 translate Air(400, 176, 36) }
object { Hill(25, 3, Pale(Mix(Lime, Green, 0.55), 0.58)) scale 0.7 translate Air(110, 174, 31) }
StuddedGround(160, 330, Mix(Lime, Green, 0.3), 0.16, 0.42)
object { Fence(21, White) scale 0.55 translate Ground(-10, 168) }
object { Tree(0.35) rotate -14 * y scale 0.42 translate Ground(616, 176) }
object { Slide(0.25) rotate -12 * y scale 0.68 translate Ground(44, 226) }
TiledGround(335, 484, 4, 4, Pale(Mix(Honey, Yellow, 0.4), 0.62))
object { Flower(Pink, 0.1) scale 0.6 translate Ground(628, 326) }
object { Flower(White, 0.15) scale 0.6 translate Ground(14, 290) }
