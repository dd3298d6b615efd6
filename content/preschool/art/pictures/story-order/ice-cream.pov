// Ice cream melts in the sun.
// render props/tale-ice-cream.avi 208x208 10
#version 3.7;
#include "tale.inc"

#declare Melt = Time / 3;
#declare Cream = Pale(Pink, 0.1);
union { cone { 0, 1.4, 0.4 * y, 0.35 } cylinder { 0, 1.3 * y, 0.35 } cone { 1.1 * y, 0.6, 2.6 * y, 2.3 } torus { 2.25, 0.16 translate 2.6 * y } Plastic(Blue) }
SoftShadow(6, 5)

#declare Tall = 1 - 0.97 * Melt;
union {
  sphere { <0, 0.9, 0>, 1.85 } sphere { <0, 3.3, 0>, 1.5 }
  #for (Lump, 0, 9) sphere { <1.35, 2.4, 0>, 0.42 rotate 36 * Lump * y } #end
  clipped_by { plane { -y, 0 } }
  scale <1 + 0.1 * Melt, Tall, 1 + 0.1 * Melt> translate 2.62 * y Plastic(Cream)
}
union {
  sphere { 0, 0.55 Plastic(Red) } object { Rod(0.5 * y, <0.3, 1.1, 0>, 0.07) Plastic(Green) }
  rotate -70 * Melt * z translate (3.05 + 4.75 * Tall) * y
}
#if (Time > 0.2)
  union {
    cylinder { 2.6 * y, 2.78 * y, 2.25 }
    #for (Drip, 0, 4)
      object { Rod(2.65 * y, (2.6 - min(1, Melt * 1.5) * (1 + 0.55 * mod(Drip * 2, 3))) * y, 0.25) translate -2.3 * z rotate (Drip * 38 - 76) * y }
    #end
    #if (Time > 1.2)
      #for (Pool, 0, 4) object { Disc(1.7, 0.3, 0.14) translate vrotate(1.8 * x, 72 * Pool * y) scale <1.25, 1, 0.95> * (0.45 + 0.55 * Part(1.3, 3)) } #end
    #end
    Plastic(Cream)
  }
#end
union {
  sphere { 0, 0.85 scale <1, 1, 0.4> }
  #for (Ray, 0, 9) object { Rod(1.1 * x, 1.4 * x, 0.1) rotate (36 * Ray + 30 * Time) * z } #end
  Plastic(Yellow) finish { emission 0.6 } no_shadow transform Upright translate <-3.3, 7.3, 0>
}
