// A roof at dusk: a wall for the tools to stand on, and a baseplate with eight places for towers.
// render backgrounds/rooftop.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "open-air.inc"
#include "quaver.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

SkyDownTo(190, Rgb(255, 208, 168), Rgb(136, 124, 220))
#declare Chance = seed(7);
#for (I, 0, 10)
  #local Tall = 3.4 + mod(I * 3, 4) * 0.8;
  union {
    object { TallBrick(3, 1, Tall, Pale(Mix(Purple, Pink, 0.25 + 0.2 * mod(I, 2)), 0.5)) finish { emission 0.55 diffuse 0.3 specular 0 } }
    #for (Y, 0.9, Tall - 0.6, 1) #for (X, -0.8, 0.8, 0.8) #if (rand(Chance) < 0.5) box { <X - 0.17, Y - 0.22, -0.55>, <X + 0.17, Y + 0.22, 0> Glow(Pale(Yellow, 0.65)) } #end #end #end
    no_shadow translate Air(10 + 62 * I, 204, 10)
  }
#end
#for (I, 0, 20)
  #local At = Air(32 * I, 8 + 30 * abs(sin(pi * I / 10)), 0);
  cylinder { At, Air(32 * I + 32, 8 + 30 * abs(sin(pi * (I + 1) / 10)), 0), 0.04 Plastic(Slate) no_shadow }
  sphere { At - 0.3 * y, 0.3 Plastic(Pale(ScaleColours[mod(I, 8)], 0.35)) finish { emission 0.8 diffuse 0.3 } no_shadow }
#end

#declare Wall = Ground(0, 336).z;
#for (Row, 0, 4) #for (X, -18, 18, 4)
  object { Lump(<X + 2 * mod(Row, 2), 0.68 + 1.36 * Row, Wall + 0.5>, <4, 1.36, 1>, 0.09, Pale(Blue, 0.62)) finish { emission 0.52 diffuse 0.45 specular 0.1 } }
#end #end
#for (X, -16, 16, 4) object { Lump(<X, 7, Wall + 1.5>, <4, 0.45, 3.4>, 0.12, Pale(Purple, 0.8)) no_shadow } #end
StuddedGround(332, 490, Mix(Green, Lime, 0.3), 0.12, 0.2)
#for (I, 0, 7) object { Plate(3, 2, White) scale <1.2, 0.7, 1> translate Ground(40 + 80 * I, 358) } #end
