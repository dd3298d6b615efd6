// The panda's car, the stand for a door, and a plot of the child's own town.
// render props/town-car.png 176x84
// render props/town-wheel.png 40x40
// render props/town-stand.png 148x64
// render props/town-plot.png 144x48
#version 3.7;
#include "kit.inc"
#include "fittings.inc"
SpriteCamera(<0, 0, 0>)

#ifdef (Is_town_car)   // drawn over the panda, so it has a near side and no far one
  union {
    object { Block(7.8, 1.7, 1.2, 0.5) Plastic(Red) }
    union { Block(2, 0.9, 1.2, 0.3) Studs(2, 1, 0.9) translate <2.75, 1.1, 0> Plastic(Red) }
    union { Block(1.3, 1, 1.2, 0.3) Studs(1, 1, 1) translate <-3.2, 1.2, 0> Plastic(Red) }
    object { Block(7.6, 0.28, 1.3, 0.12) translate 1.05 * y Plastic(White) }
    sphere { <3.8, 1.2, -0.3>, 0.42 Plastic(Yellow) }
    #for (Side, -1, 1, 2) object { Block(0.7, 0.5, 1.4, 0.2) translate <3.8 * Side, 0, 0> Plastic(White) } #end
    object { Star(Yellow) scale 0.55 translate <0, 0.85, -0.7> }
    translate -0.9 * y
  }
  object { SoftShadow(8.8, 2.6) translate -1.7 * y }
#end
#ifdef (Is_town_wheel)
  union {
    torus { 0.66, 0.29 rotate 90 * x Plastic(Ink) } Dial(0.55, 0.25, Yellow)
    #for (Nut, 0, 2) sphere { vrotate(<0.3, 0, -0.25>, 120 * Nut * z), 0.11 Plastic(Red) } #end
    transform Upright
  }
#end
#ifdef (Is_town_stand)
  union {
    Painted(Disc(3.2, 0.5, 0.15), White) torus { 3.3, 0.26 translate 0.26 * y Plastic(Yellow) }
    #for (Lamp, 0, 15) sphere { vrotate(<3.45, 0.3, 0>, 22.5 * Lamp * y), 0.17 Plastic(Red) } #end
    translate -0.3 * y
  }
#end
#ifdef (Is_town_plot) object { Plate(10, 4, Green) translate -0.4 * y rotate -13.7 * y scale 0.6175 } #end
