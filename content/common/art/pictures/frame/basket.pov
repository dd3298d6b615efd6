// The basket that earned bricks fly to. Frame n holds n - 1 of them.
// render props/basket.avi 84x84 7
#version 3.7;
#include "kit.inc"
#include "button.inc"
SpriteCamera(<0, 0, 0>)

#declare Heap = array[6] { <-0.5, 1.15, -0.3, 12>, <0.5, 1.2, -0.25, -16>, <0, 1.4, 0.4, 4>,
                           <-0.62, 1.75, 0.2, 24>, <0.6, 1.8, 0.25, -26>, <0, 2.1, 0.1, -6> };
object { Button(1.82, Pale(Aqua, 0.55)) transform Upright translate vrotate(3 * z, Tilt * x) }
union {
  difference {
    union { #for (Row, 0, 2) object { Disc(1.05 + 0.13 * Row, 0.44, 0.16) translate 0.42 * Row * y } #end }
    cylinder { 0.3 * y, 2 * y, 1.02 }
    Plastic(Honey)
  }
  torus { 1.22, 0.17 translate 1.3 * y Plastic(Brown) }
  object { Arc(<0, 1.3>, 1.22, 0, 180, 0.1) scale <1, 1.05, 1> Plastic(Brown) }
  #for (I, 0, frame_number - 2)
    #local At = Heap[I];
    object { Brick(2, 1, Rainbow[mod(I, 5)]) translate -0.4 * y scale 0.5 rotate At.t * z translate <At.x, At.y + 0.2, At.z> }
  #end
  translate -1.2 * y
}
