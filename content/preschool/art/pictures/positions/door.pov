// In the town: the cat on the table.
// render props/door-positions.png 128x128
#version 3.7;
#include "kit.inc"
#include "kitten.inc"
#include "furniture.inc"
SpriteCamera(<0, 2.45, 0>)

union {
  union { Table(0) Table(1) scale <0.62, 0.42, 0.62> }
  object { SittingKitten(0, 1, 0, 0) scale 0.78 translate 2.1 * y }
  rotate -10 * y
}
