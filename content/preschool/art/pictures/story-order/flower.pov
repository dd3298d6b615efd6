// A seed grows into a flower.
// render props/tale-flower.avi 208x208 10
#version 3.7;
#include "tale.inc"

#declare Clay = Mix(Orange, Red, 0.45);
cone { 0, 1.4, 2 * y, 1.9 Plastic(Clay) }
torus { 1.9, 0.32 translate 2.05 * y Plastic(Clay) }
Oval(<0, 2.05, 0>, <1.8, 0.3, 1.8>, Mix(Brown, Ink, 0.6))
SoftShadow(6, 5)

#if (Time < 0.5) object { Oval(<0, 0, 0>, <0.42, 0.62, 0.4>, Pale(Honey, 0.2)) rotate 35 * z translate <0, 2.75 - 1.6 * Time, -0.3> }
#else
  #declare Top = 2.2 + 1.5 * Part(0.3, 1) + 2.3 * Part(1, 2) + 0.4 * Part(2, 3);
  object { Rod(2 * y, Top * y, 0.2) Plastic(Green) }
  #for (Side, -1, 1, 2)
    object { Oval(x, <1, 0.45, 0.25>, Green) scale 0.65 * Part(0.3, 1) + 0.45 * Part(1, 2) rotate 30 * z translate min(Top, 3.5) * y scale <Side, 1, 1> }
  #end
  #if (Time > 1.2 & Time < 2.2)
    union { Oval(<0, 0.55, 0>, <0.65, 0.85, 0.6>, Pink) Oval(<0, 0.1, 0>, <0.68, 0.5, 0.65>, Green) scale Part(1, 2) translate Top * y }
  #elseif (Time > 2.2)
    union {
      #for (Petal, 0, 7) object { Oval(1.7 * x, <0.9, 0.68, 0.25>, Pink) rotate 45 * Petal * z } #end
      object { Disc(1.25, 0.55, 0.25) rotate -90 * x Plastic(Yellow) }
      object { Face(0) translate -0.58 * z }
      scale 0.3 + 0.7 * Part(2, 3) transform Upright translate <0, Top + 0.1, -0.5>
    }
  #end
#end
