// The activity's model in the town: a short bus with two riders.
// render props/door-add-take.png 128x128
#version 3.7;
#include "kit.inc"
#include "bus.inc"
#include "rider.inc"
SpriteCamera(<0, 2.3, 0>)

union {
  #for (Row, 0, 1) object { Block(9, 1.2, 3.4, 0.2) translate (1 + 1.2 * Row) * y Plastic(Red) } #end
  object { Block(8.6, 2.2, 3.1, 0.2) translate 3.3 * y Plastic(Pale(Aqua, 0.4)) }
  #for (Post, 0, 3) object { Block(0.5, 2.2, 3.4, 0.15) translate <2.8 * Post - 4.2, 3.3, 0> Plastic(White) } #end
  object { Block(9.2, 0.4, 3.6, 0.15) translate 3.1 * y Plastic(Yellow) }
  object { TallBrick(9, 3, 0.9, Red) scale <1.02, 1, 1.18> translate 5.4 * y }
  object { Round(1, 0.3, Yellow) rotate -90 * z translate <4.5, 2, -0.9> }
  object { RiderHead(0, 0, 0) scale 1.05 translate <-2, 6.3, -0.3> }
  object { RiderHead(1, 0, 0) scale 1.05 translate <2, 6.3, -0.3> }
  #for (Side, -1, 1, 2) object { BusWheel() scale 0.85 translate <2.6 * Side, 1.2, -1.3> } #end
  rotate 14 * y scale 0.56
}
SoftShadow(6.3, 4.4)
