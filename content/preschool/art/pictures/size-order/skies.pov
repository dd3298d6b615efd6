// The launch pad at sunset, with two shelves for the rocket's stages; and the night above it.
// render backgrounds/launch-pad.tga 640x480
// render backgrounds/outer-space.tga 640x480
#version 3.7;
#include "kit.inc"
#include "scenery.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

#macro Sky(Bottom, Low, Middle, High)
  plane {
    z, 60 hollow no_shadow
    pigment {
      gradient y colour_map { [0.05 Low] [0.5 Middle] [1 High] }
      scale (Bottom + 2) / 18.79 translate y * Air(320, Bottom, 60).y
    }
    finish { ambient 0 diffuse 0 emission 1 }
  }
#end

#declare Scatter = seed(7);
// One star somewhere in each cell of a grid, so that none touch.
#macro Stars(Rows, Colour)
  #for (Row, 0, Rows - 1) #for (Column, 0, 6)
    object {
      Star(Colour) scale 0.14 + 0.3 * pow(rand(Scatter), 2) rotate 70 * rand(Scatter) * z transform Upright no_shadow
      translate Air(92 * Column + 10 + 70 * rand(Scatter), 80 * Row + 10 + 60 * rand(Scatter), 50)
    }
  #end #end
#end

#ifdef (Is_outer_space)
  Sky(484, Rgb(112, 84, 196), Rgb(58, 54, 150), Rgb(34, 34, 104))
  Stars(6, Pale(Yellow, 0.5))
#else
  Sky(340, Rgb(255, 232, 190), Rgb(250, 206, 214), Rgb(168, 170, 240))
  Stars(1, Pale(Yellow, 0.75))
  object { Hill(22, 4, Pale(Mix(Purple, Pink, 0.5), 0.66)) scale 0.7 translate Air(560, 342, 8) }
  object { Hill(20, 3, Pale(Mix(Orange, Pink, 0.5), 0.64)) scale 0.7 translate Air(300, 342, 4) }
  object { Hill(18, 3, Pale(Mix(Purple, Pink, 0.5), 0.66)) scale 0.7 translate Air(40, 342, 8) }
  #declare Sand = object {
    union { box { <-0.5, -0.4, -0.5>, <0.5, 0, 0.5> } object { Stud scale <1, 0.5, 1> no_shadow } }
    Plastic(Pale(Honey, 0.5)) finish { emission 0.48 diffuse 0.54 specular 0.2 }
  }
  #for (Z, Ground(0, 490).z, Ground(0, 334).z) #for (X, -16.5, 16.5) object { Sand translate <X, 0, Z> } #end #end

  #declare Steel = Pale(Mix(Blue, Purple, 0.3), 0.45);
  #declare RackZ = Ground(0, 352).z;
  #for (Shelf, 0, 1) #for (Bay, 0, 1)
    object { Block(9.3, 0.55, 2.2, 0.16) translate Air(102 + 186 * Bay, 201 + 104 * Shelf, RackZ - 0.4) Plastic(Pale(Aqua, 0.45)) no_shadow }
  #end #end
  #for (Post, 0, 2) #for (Row, 0, 6)
    object { TallBrick(1, 1, 1.2, Steel) scale <0.8, 1, 0.8> translate Ground(24 + 171 * Post, 350) + 1.2 * Row * y no_shadow }
  #end #end

  union {   // the pad, with a striped edge
    object { Block(12.6, 0.6, 5, 0.2) Plastic(Steel) }
    #for (Stripe, -6, 6) object { Block(0.94, 0.64, 0.6, 0.1) translate <0.97 * Stripe, 0, -2.4> Plastic((mod(Stripe, 2) ? White : Pale(Yellow, 0.15))) } #end
    translate Ground(504, 440)
  }
#end
