// A rainbow is painted, a stripe at a time.
// render props/tale-rainbow.avi 208x208 10
#version 3.7;
#include "tale.inc"

#declare Paints = array[6] { Red, Orange, Yellow, Green, Blue, Purple }
#declare Painted = array[10] { 0, 0.35, 0.7, 1, 1.6, 2.4, 3, 4, 5.4, 6 }
#declare Stripes = Painted[frame_number - 1];
union {
  #for (Side, -1, 1, 2) object { Rod(<3 * Side, 0.2, 0>, <0.6 * Side, 8.4, 0.5>, 0.25) translate 0.5 * z Plastic(Brown) } #end
  object { Block(8.8, 5.8, 0.4, 0.15) translate 2 * y Plastic(Blue) }
  object { Block(8.2, 5.3, 0.4, 0.1) translate <0, 2.25, -0.1> Plastic(White) finish { emission 0.6 diffuse 0.45 specular 0 } }
  object { Block(9.2, 0.45, 1.2, 0.15) translate <0, 1.6, -0.3> Plastic(Honey) }
  #for (Stripe, 0, ceil(Stripes) - 1)
    object { Arc(<0, 3>, 3.6 - 0.48 * Stripe, 180, 180 - 180 * min(1, Stripes - Stripe), 0.26) scale <1, 1, 0.3> translate -0.3 * z Plastic(Paints[Stripe]) }
  #end
  SoftShadow(9, 3.5)
}
#declare Stripe = max(0, ceil(Stripes) - 1);
union {
  Oval(<0, 0.4, 0>, <0.3, 0.55, 0.3>, Paints[Stripe])
  cylinder { 0.75 * y, 1.15 * y, 0.24 Plastic(White) }
  object { Rod(1.2 * y, 2.8 * y, 0.18) Plastic(Orange) }
  #if (Stripes = floor(Stripes)) rotate 80 * z translate <3.9, 0.5, -1.6>
  #else rotate -150 * z translate vrotate(-(3.6 - 0.48 * Stripe) * x, -180 * (Stripes - Stripe) * z) + <0, 3, -0.8>
  #end
}
