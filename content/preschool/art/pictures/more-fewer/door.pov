// The way in from the town: three chicks outweigh one.
// render props/door-more-fewer.png 128x128
#version 3.7;
#include "kit.inc"
#include "riders.inc"
#include "seesaw.inc"
SpriteCamera(<0, 2.35, 0>)

union {
  SeesawStand()
  union {
    SeesawPlank(5)
    #declare Seats = array[4] { <-3.7, 0.5, 0>, <-1.5, 0.5, 0>, <-2.6, 2.7, 0>, <3.8, 0.5, 0> };
    #for (Seat, 0, 3) object { Rider(0, (Seat = 3)) scale 1.2 translate Seats[Seat] } #end
    rotate 13 * z translate 2.6 * y
  }
  scale 0.55
}
SoftShadow(6, 3.6)
