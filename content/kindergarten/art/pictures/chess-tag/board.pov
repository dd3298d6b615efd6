// The board's squares are 48 pixels, and its top left corner is at 128, 88.
// render backgrounds/chess-lawn.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "../cast/above.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

#declare Lawn = union {
  box { <-0.5, -0.4, -0.5>, <0.5, 0, 0.5> } object { Stud scale <1, 0.5, 1> no_shadow } scale <1, 1, Deep>
  Plastic(Pale(Mix(Lime, Green, 0.25), 0.3)) finish { emission 0.42 diffuse 0.6 specular 0.2 }
}
#for (X, 10, 630, 20) #for (Y, -10, 510, 20) object { Lawn translate Ground(X, Y) - 0.7 * y } #end #end
object { Block(20.2, 0.6, 20 * Deep, 0.2) translate Ground(320, 278) - 0.7 * y Plastic(Honey) }
#for (File, 0, 7) #for (Rank, 0, 7)
  object {
    Block(2.4, 0.4, 2.4, 0.07) scale <1, 1, Deep> translate Ground(152 + 48 * File, 112 + 48 * Rank) - 0.4 * y
    #if (mod(File + Rank, 2)) Plastic(Pale(Mix(Brown, Honey, 0.6), 0.3)) #else Plastic(Pale(Honey, 0.8)) #end
    finish { emission 0.45 diffuse 0.55 specular 0 }
  }
#end #end
#declare Spots = array[4] { <22, 130>, <90, 456>, <545, 456>, <618, 440> };
#for (N, 0, 3) object { Flower(Rainbow[mod(N * 2, 5)], 0.2) scale 0.7 rotate 30 * x translate Ground(Spots[N].x, Spots[N].y) - 0.5 * y } #end
