// The far wall of the toy factory, by day and at dusk. It scrolls slowly behind a level.
// render backgrounds/robot-day.tga 1024x480 Dusk=0
// render backgrounds/robot-dusk.tga 1024x480 Dusk=1
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#declare Tilt = 0;
Camera(<0, 0, 0>, 1024 / PixelsPerStud)

#if (Dusk) #declare Wall = Mix(Purple, Pink, 0.3); #else #declare Wall = Mix(Honey, Yellow, 0.4); #end
#if (Dusk) #declare Sky = Pale(Mix(Blue, Purple, 0.4), 0.4); #else #declare Sky = Pale(Aqua, 0.62); #end
#declare Soft = finish { emission 0.62 diffuse 0.42 specular 0.1 }

#macro Cog(Radius, Colour)
  union {
    Coin(<0, 0, 0>, Radius, 0.4, Colour) Coin(-0.2 * z, Radius / 3, 0.4, Pale(Colour, 0.5))
    #for (Tooth, 0, 9) object { Lump(Radius * y, <Radius / 3, Radius / 2.2, 0.4>, 0.1, Colour) rotate 36 * Tooth * z } #end
  }
#end

union {
  #for (Row, -8, 8) #for (X, -28, 28, 4)
    object { Block(4, 1.6, 1, 0.07) translate <X + 2 * mod(abs(Row), 2), 1.6 * Row, 1> Plastic(Pale(Wall, 0.66 + 0.03 * mod(abs(X) / 4 + abs(Row) * 2, 3))) finish { Soft } }
  #end #end
  #for (Bay, -2, 2)
    union {
      object { Lump(<0, 0, 0>, <5.6, 6.4, 0.4>, 0.18, White) finish { Soft } }
      #for (X, -1, 1, 2) #for (Y, -1, 1, 2) object { Block(2.4, 2.8, 0.3, 0.1) translate <1.3 * X, 1.5 * Y - 1.4, -0.15> Glow(Sky) } #end #end
      #if (Dusk) union { #for (N, 0, 2) sphere { <0.7 * (N - 1), 0.6 * mod(N, 2) - 0.3 * N, 0>, 0.1 } #end Glow(White) translate <1.3 * (mod(Bay + 2, 2) * 2 - 1), 1.6, -0.4> }
      #else object { Cloud() scale <0.3, 0.3, 0.05> translate <1.3 * (mod(Bay + 2, 2) * 2 - 1), 1.2, -0.4> } #end
      translate <11.5 * Bay, 3, 0>
    }
    union {
      Cog(1.25, Pale(Rainbow[Bay + 2], 0.72)) object { Cog(0.8, Pale(Rainbow[mod(Bay + 4, 5)], 0.72)) translate <1.2, -1.9, 0> }
      translate <11.5 * Bay + 5.4, 4.5 - 5 * mod(Bay + 2, 2), 0>
    }
  #end
  // Nothing level runs across the wall, since it would pass for a shelf.
  #for (N, 0, 43)
    object {
      Cutout(array[3] { <-0.45, 0>, <0, -0.8>, <0.45, 0> }, 0, 0.2, 0.05, Pale(Rainbow[mod(N, 5)], 0.68)) finish { Soft }
      rotate -16 * cos(pi * mod(N, 9) / 9 + 0.17) * z translate <1.28 * N - 27, 8.7 - 0.9 * sin(pi * (mod(N, 9) + 0.5) / 9), 0>
    }
  #end
  no_shadow
}
