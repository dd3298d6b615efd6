// The big wheel, which the script turns; its cars, a colour in each frame; and the owl's sign.
// render props/fair-wheel.png 156x156
// render props/fair-car.avi 60x36 4
// render props/fair-sign.png 100x148
#version 3.7;
#include "kit.inc"
#include "fair.inc"
SpriteCamera(<0, 0, 0>)

#ifdef (Is_fair_wheel) object { Wheel() transform Upright } #end
#ifdef (Is_fair_car) object { Car(Rainbow[max(frame_number, 1)]) translate 1.35 * y } #end
#ifdef (Is_fair_sign)
  union {
    union { Block(4.4, 4.2, 0.8, 0.35) Studs(4, 1, 4.2) translate 1.7 * y Plastic(Orange) }
    object { Block(3.7, 3.5, 0.5, 0.24) translate <0, 2.05, -0.22> Plastic(White) finish { emission 0.62 diffuse 0.45 } }
    Round(0.8, 1.8, Brown) Round(2, 0.4, Orange) SoftShadow(4, 3.2)
    translate -3.15 * y
  }
#end
