// The moon, under a starry sky that is left clear for the saucers.
// render backgrounds/moonscape.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

plane {
  z, 40 hollow no_shadow finish { ambient 0 diffuse 0 emission 1 }
  pigment { gradient y colour_map { [0.1 Rgb(52, 140, 208)] [1 Rgb(20, 30, 104)] } scale 19 translate y * Air(320, 340, 40).y }
}
#declare Chance = seed(4);
#for (X, 0, 9) #for (Y, 0, 3)
  object {
    Star(Pale(Yellow, 0.5 + 0.4 * rand(Chance))) scale 0.1 + 0.3 * pow(rand(Chance), 3) rotate 70 * rand(Chance) * z transform Upright
    translate Air(64 * X + 56 * rand(Chance), 8 + 62 * Y + 50 * rand(Chance), 30) no_shadow
  }
#end #end

#declare Dust = Pale(Mix(Honey, Yellow, 0.5), 0.74);
object { Hill(20, 4, Pale(Grey, 0.3)) scale 0.7 translate Air(70, 322, -8) }
object { Hill(18, 2, Pale(Grey, 0.4)) scale 0.7 translate Air(350, 322, -8) }
object { Hill(15, 3, Pale(Grey, 0.3)) scale 0.7 translate Air(600, 322, -8) }
#declare Cell = union { box { <-0.5, -0.4, -0.5>, <0.5, 0, 0.5> } object { Stud scale <1, 0.5, 1> no_shadow } Plastic(Dust) }
#for (Z, Ground(0, 490).z, Ground(0, 312).z) #for (X, -16.5, 16.5) object { Cell translate <X, 0, Z> } #end #end

#macro Crater(At, Radius) Rim(At, Radius, 0.35, Dust) Puck(At, Radius, 0.35, 0.05, Grey) #end
Crater(Ground(250, 464), 1.5) Crater(Ground(440, 470), 1) Crater(Ground(596, 462), 1.7)
