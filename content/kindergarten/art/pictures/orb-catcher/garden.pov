// The arena's floor, and the tiles of its hedges.
// render backgrounds/orb-garden.tga 640x480
// render props/orb-tiles/hedge.png 44x72
// render props/orb-tiles/blossom.png 44x72
// render props/orb-tiles/edging.png 44x72
// render props/orb-tiles/nest.png 44x44
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "../cast/above.inc"

#macro Bed(Height, Colour) union { Block(2, Height, 2, Bevel) Studs(2, 2, Height) Plastic(Colour) scale <1, 1, Deep> } #end

#ifdef (Is_orb_garden)
  Camera(<0, 0, 0>, 640 / PixelsPerStud)
  #for (Column, 0, 15) #for (Row, 0, 12)
    object {
      Block(2, 0.4, 2, 0.07) scale <1, 1, Deep> translate Ground(20 + 40 * Column, 20 + 40 * Row) - 0.4 * y
      #if (Row < 3) Plastic(Pale(Aqua, 0.68 + 0.04 * mod(Column + Row, 2)))
      #else Plastic(Pale(Mix(Lime, Yellow, 0.35), 0.56 + 0.09 * mod(Column + Row, 2))) #end
      finish { emission 0.45 diffuse 0.55 specular 0 }
    }
  #end #end
  #declare Scatter = seed(4);
  #for (N, 1, 26)
    union {
      #for (Petal, 0, 4) object { Disc(0.12, 0.06, 0.025) translate 0.17 * z rotate 72 * Petal * y Plastic(White) } #end
      Ball(0.03 * y, 0.09, Pale(Orange, 0.3)) no_shadow
      translate Ground(50 + 540 * rand(Scatter), 130 + 300 * rand(Scatter))
    }
  #end
#else
  SpriteCamera(<0, 0, 0>)
#end
#ifdef (Is_hedge) Bed(1.1, Mix(Green, Lime, 0.25)) #end
#ifdef (Is_edging) Bed(0.8, Pale(Mix(Honey, Orange, 0.3), 0.2)) #end
#ifdef (Is_blossom)
  Bed(1.1, Mix(Green, Lime, 0.25))
  union {
    #for (Petal, 0, 4) object { Disc(0.36, 0.24, 0.1) translate 0.5 * z rotate 72 * Petal * y Plastic(Pink) } #end
    Knob(0.24 * y, Yellow) translate 1.4 * y
  }
#end
#ifdef (Is_nest) union { Rim(<0, 0, 0>, 0.68, 0.2, Brown) Puck(<0, 0, 0>, 0.7, 0.05, 0.02, Mix(Brown, Ink, 0.7)) scale <1, 1, Deep * 0.85> } #end
