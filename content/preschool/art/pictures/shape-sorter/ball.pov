// A ball on the playroom floor, which bounces when it is poked.
// render props/sorter-ball.png 64x64
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 0, 0>)

union {
  #for (Slice, 0, 5)
    sphere { 0, 1.45 clipped_by { plane { z, 0 } plane { -z, 0 rotate 60 * y } } rotate 60 * Slice * y Plastic((mod(Slice, 2) ? White : Pale(Rainbow[Slice / 2], 0.15))) }
  #end
  object { Stud translate 1.4 * y Plastic(Yellow) }
  rotate <-25, 0, -25>
}
