// The ground of the whole town, under its sky: five districts, each two screens wide, along one road.
// From the left they are Music, Numbers, the child's own, Words and Art.
// render backgrounds/town.tga 6400x480
#version 3.7;
#include "kit.inc"
#include "scenery.inc"
#include "afar.inc"
Camera(<144, 0, 0>, 6400 / PixelsPerStud)

plane {
  z, 60 hollow no_shadow
  pigment { gradient y colour_map { [0.15 Rgb(240, 252, 250)] [1 Rgb(132, 208, 250)] } scale 10.4 translate y * Air(320, 190, 60).y }
  finish { ambient 0 diffuse 0 emission 1 }
}

#declare Grass = Mix(Lime, Green, 0.25);
#declare Sand = Pale(Mix(Honey, Yellow, 0.4), 0.64);
#declare Paints = array[6] { Red, Orange, Yellow, Green, Blue, Purple };
#declare Horizon = 10;
#declare PlazaBack = -2;
#declare Kerb = -18;
#declare RoadFront = -32;
#macro Paving(Width, Depth, Colour, Place)
  object { Block(Width, PlateHeight, Depth, Bevel) Plastic(Colour) finish { emission 0.52 diffuse 0.5 specular 0.2 } translate Place - 0.3 * y }
#end

#macro Lawn(Front, Back)
  #for (Z, Front + 0.5, Back)
    #local Cell = union {
      box { <-0.5, -0.4, -0.5>, <0.5, 0, 0.5> } object { Stud scale <1, 0.5, 1> no_shadow }
      Plastic(Pale(Grass, 0.14 + 0.22 * max(0, Z - Kerb) / (Horizon - Kerb))) finish { emission 0.42 diffuse 0.6 specular 0.2 }
    }
    #for (X, 0.5, 64) object { Cell translate <X, 0, Z> } #end
  #end
#end

#macro Chequers(One, Other)
  #for (X, 0, 15) #for (Row, 0, 3)
    Paving(4, 4, Mix(One, Other, mod(X + Row, 2)), <2 + 4 * X, 0, Kerb + 2 + 4 * Row>)
  #end #end
#end

#macro Plaza(District)
  #switch (District)
    #case (0)
      #for (Key, 0, 31)
        Paving(2, 16, Pale(Purple, 0.9), <1 + 2 * Key, 0, Kerb + 8>)
        #if (mod(Key, 7) != 2 & mod(Key, 7) != 6 & Key < 31) Paving(1.1, 7, Pale(Purple, 0.35), <2 + 2 * Key, 0.2, PlazaBack - 3.5>) #end
      #end
    #break
    #case (1) Chequers(Pale(Aqua, 0.55), Pale(Aqua, 0.8)) #break
    #case (3) Chequers(Pale(Orange, 0.55), Pale(Yellow, 0.7)) #break
    #case (4) #for (X, 0, 15) #for (Row, 0, 5) Paving(4, 16 / 6, Pale(Paints[Row], 0.66), <2 + 4 * X, 0, PlazaBack - (Row + 0.5) * 16 / 6>) #end #end #break
  #end
#end

#macro Road()
  #for (X, 2, 62, 4)
    Paving(4, 1.5, White, <X, 0.1, Kerb - 0.75>) Paving(4, 1.5, White, <X, 0.1, RoadFront + 0.75>)
    Paving(4, 11, Rgb(150, 156, 184), <X, -0.1, Kerb - 7>) Paving(2, 0.8, Pale(Yellow, 0.4), <X, -0.05, Kerb - 7>)
  #end
#end

#declare Chance = seed(4);
#macro District(Which)
  union {
    #if (Which = 2) Lawn(Kerb, Horizon) #else Lawn(PlazaBack, Horizon) Plaza(Which) #end
    Road() Lawn(-37, RoadFront)
    #for (X, 1, 63, 2.7)
      #local Petals = array[4] { Pink, White, Red, Purple }
      #if (Which != 2 & rand(Chance) > 0.35) object { Flower(Petals[rand(Chance) * 3.99], 0.15) scale 0.42 translate <X + rand(Chance), 0, PlazaBack + 0.8 + rand(Chance)> } #end
    #end
    translate (64 * Which - 16) * x
  }
#end
EvenlyLit(union { #for (Which, 0, 4) District(Which) #end })
