// The meadow, with a track for the cake and a goal at each end of it.
// render backgrounds/tug-field.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#macro InPond(X, Z, Margin) false #end
#include "meadow.inc"

#for (X, -15, 15, 2)
  object {
    Block(2, PlateHeight, 6, Bevel) translate Ground(320 + 20 * X, 196) finish { emission 0.5 diffuse 0.55 }
    #if (X < -6) Plastic(Pale(Blue, 0.55 + 0.06 * mod(abs(X + 1) / 2, 2))) #elseif (X > 6) Plastic(Pale(Red, 0.55 + 0.06 * mod((X + 1) / 2, 2)))
    #else Plastic(Pale(Honey, 0.62 + 0.08 * mod(abs(X + 1) / 2, 2))) #end
    finish { emission 0.5 diffuse 0.55 }
  }
#end
#for (Side, -1, 1, 2)
  union {
    Bar(<0, 0, 0>, 3.2 * y, 0.11, White) Ball(3.3 * y, 0.22, Yellow)
    object { Cutout(array[3] { <0, 2.1>, <1.5, 2.6>, <0, 3.1> }, 0, 0.2, 0.07, (Side < 0 ? Blue : Red)) scale <Side, 1, 1> }
    translate Ground(320 + 120 * Side, 170)
  }
#end
