// A signpost, on which the scene shows the next backdrop.
// render props/art-travel.png 80x80
#version 3.7;
#include "../studio/studio.inc"
SpriteCamera(<0, 0, 0>)

union {
  Lump(<0, 0.4, 0>, <3.9, 3.05, 0.4>, 0.18, White)
  Bar(<-0.7, -1.48, -0.4>, <0.3, -1.48, -0.4>, 0.2, Blue)
  Cutout(array[3] { <0.3, -1.85>, <0.95, -1.48>, <0.3, -1.11> }, -0.4, 0.4, 0.1, Blue)
  transform Upright
}
