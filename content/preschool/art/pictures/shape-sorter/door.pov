// The way in from the town: a sorting box, with a shape on its way in.
// render props/door-shape-sorter.png 128x128
#version 3.7;
#include "kit.inc"
#include "shapes.inc"
SpriteCamera(<0, 2.35, 0>)

union {
  ToyBox(9, 5.4)
  union { Studs(8, 3, 6) Plastic(Red) }
  object { ShapeHole(2) scale <0.95, 0.95, 0.3> translate <-2, 3, -2.25> }
  object { ShapeHole(0) scale <0.95, 0.95, 0.3> translate <2.1, 3, -2.25> }
  object { ShapeBlock(2, Green) rotate 12 * z translate <-2, 8.1, -1> }
  object { ShapeBlock(0, Orange) translate <2.1, 8, -1> }
  rotate -12 * y scale 0.53
}
SoftShadow(6.3, 4.2)
