// A train that runs towards -x. Its wheels are separate, so that the game can turn them.
#include "duck.inc"

#macro TrainWheel()   // radius 1, in the xy plane
  union {
    torus { 0.84, 0.17 rotate 90 * x Plastic(Red) }
    cylinder { 0.05 * z, 0.15 * z, 0.8 Plastic(Mix(Red, Ink, 0.7)) }
    #for (Spoke, 0, 4) object { Rod(0 * x, 0.75 * x, 0.1) rotate 72 * Spoke * z Plastic(White) } #end
    sphere { -0.05 * z, 0.28 Plastic(Yellow) }
  }
#end

#macro TrainEngine(Toot)
  union {
    object { Block(9, 0.5, 1, 0.2) translate <0.3, 1, 0> Plastic(Ink) }
    object { Plate(8, 3, Yellow) translate 1.5 * y }
    object { Slope(2, 3, Red) rotate 180 * y translate <-3.8, 0.45, 0> }
    union {
      object { Disc(1.45, 4.6, 0.5) Plastic(Green) }
      #for (Band, 0, 2) torus { 1.43, 0.11 translate (0.9 + 1.4 * Band) * y Plastic(Yellow) } #end
      sphere { 4.65 * y, 0.55 Plastic(White) finish { emission 0.6 } }
      rotate 90 * z translate <0.7, 3.3, 0>
    }
    union {
      cone { 4.4 * y, 0.45, 6 * y, 0.8 Plastic(Blue) }
      object { Disc(0.98, 0.55, 0.22) translate 5.9 * y Plastic(Yellow) }
      cylinder { 6.4 * y, 6.47 * y, 0.6 Plastic(Ink) }
      translate -2.5 * x
    }
    object { Disc(0.55, 1, 0.45) translate <-0.65, 4.5, 0> Plastic(Yellow) }
    union {
      object { Block(3.7, 2.3, 3, 0.2) translate 1.9 * y Plastic(Red) }
      object { Star(Yellow) scale 0.62 translate <0, 3.25, -1.5> }
      #for (Side, -1, 1, 2) object { Block(0.4, 3.3, 0.5, 0.15) translate <1.62 * Side, 4, 0.9> Plastic(Red) } #end
      object { Block(3.3, 3.2, 0.3, 0.1) translate <0, 4, 1.2> Plastic(Pale(Aqua, 0.5)) }
      object { TallBrick(4, 2, 0.6, Blue) scale <1.08, 1, 1> translate <0, 7.15, 0.7> no_shadow }
      object { Duck(Toot, Toot) scale 0.88 translate <0.35, 3.35 + 0.15 * Toot, -0.3> clipped_by { box { <-1.8, 4.1, -3>, <1.7, 9, 1.1> } } }
      translate 2.25 * x
    }
  }
#end

#macro TrainWagon(Colour)   // its load stands at y = 4.3
  union {
    object { Block(9.6, 0.5, 1, 0.2) translate y Plastic(Ink) }
    object { Block(8.6, 0.4, 2.4, 0.15) translate 1.5 * y Plastic(Yellow) }
    #for (Row, 0, 1) object { Block(8.4, 1.2, 2.2, 0.14) translate (1.9 + 1.2 * Row) * y Plastic(Colour) } #end
    #for (Side, -1, 1, 2) object { TallBrick(1, 2, 2.9, Pale(Colour, 0.15)) scale <0.45, 1, 1.15> translate <4.25 * Side, 1.9, 0> } #end
  }
#end

#macro NumberPlate(Value)
  union {
    object { Disc(1.55, 0.3, 0.12) rotate -90 * x Plastic(White) finish { emission 0.62 diffuse 0.45 } }
    torus { 1.55, 0.13 rotate 90 * x translate -0.25 * z Plastic(Yellow) }
    object { Numeral(Value) scale <0.98, 0.95, 0.5> translate -0.32 * z Plastic(Ink) finish { specular 0.15 } }
    no_shadow
  }
#end

#macro CargoBrick() object { TallBrick(2, 1, 1.6, Orange) scale <0.72, 0.78, 1> } #end
