// Two islands, with open water between them for the floats, and a beach for the drum.
// render backgrounds/lagoon.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

plane {
  z, 60 hollow no_shadow finish { ambient 0 diffuse 0 emission 1 }
  pigment { gradient y colour_map { [0.15 Rgb(255, 240, 208)] [1 Rgb(132, 208, 250)] } scale 8.2 translate y * Air(320, 140, 60).y }
}
object { Hill(19, 4, Pale(Green, 0.62)) scale 0.6 translate Ground(330, 128) }
object { Cloud() scale 0.6 translate Air(250, 56, 40) } object { Cloud() scale 0.45 translate Air(420, 40, 40) }

#declare Sand = Pale(Mix(Honey, Yellow, 0.4), 0.6);
#for (Z, -10, 17, 2) #for (X, -17, 17, 2)
  object { Tile(2, 2, Pale(Aqua, 0.12 + 0.008 * (Z + 10) + 0.03 * mod(abs(X + Z + 1), 4))) translate <X, -0.6, Z> }
#end #end
#declare Cell = union { box { <-0.5, -0.4, -0.5>, <0.5, 0, 0.5> } object { Stud scale <1, 0.5, 1> no_shadow } Plastic(Sand) finish { emission 0.45 diffuse 0.6 } }
#for (X, -16.5, 16.5)
  #local Shore = floor(-8.5 + 1.3 * sin(X / 2.5));
  object { Plate(1, 1, White) translate <X, -0.45, Shore + 1> }
  #for (Z, -37, Shore) object { Cell translate <X, 0, Z> } #end
#end

#macro Palm()
  union {
    #for (I, 0, 5) Puck(<0.035 * I * I, 0.45 + 0.9 * I, 0>, 0.45, 0.9, 0.15, Pale(Brown, 0.2 + 0.1 * mod(I, 2))) #end
    #for (I, 0, 6) object { Oval(1.3 * x, <1.5, 0.3, 0.5>, Pale(Mix(Green, Lime, 0.4 * mod(I, 2)), 0.1)) rotate (30 * mod(I, 2) - 22) * z rotate 51 * I * y translate <0.9, 5.6, 0> } #end
    Ball(<0.6, 5, -0.5>, 0.35, Brown) Ball(<1.25, 5, -0.45>, 0.35, Brown)
  }
#end
Pair(union {
  Puck(0 * y, 4.6, 0.8, 0.25, Sand) object { Round(7.4, 0.5, Pale(Lime, 0.15)) translate 0.3 * y }
  translate Ground(68, 226)
})
Pair(union { Puck(0 * y, 1.8, 0.5, 0.2, Sand) object { Palm() scale 0.75 } translate Ground(146, 150) })
