// Every shape in each of four colours, and the hole for each. A block's frame is 4 * (shape - 1) + colour.
// render props/sorter-shape.avi 88x88 28
// render props/sorter-hole.avi 92x92 7
#version 3.7;
#include "kit.inc"
#include "shapes.inc"
SpriteCamera(<0, 0, 0>)

#declare Paints = array[4] { Red, Green, Orange, Purple };
object {
  #ifdef (Is_sorter_hole) ShapeHole(frame_number - 1)
  #else ShapeBlock(div(frame_number - 1, 4), Paints[mod(frame_number - 1, 4)])
  #end
  transform Upright
}
