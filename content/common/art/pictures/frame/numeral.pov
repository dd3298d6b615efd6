// The bricks to answer with. Frame n shows the number n.
// render props/numeral.avi 136x132 10
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 2.2, 0>)

union {
  union { Block(3.2, 3.1, 2, 0.26) Studs(3, 2, 3.1) Plastic(Rainbow[mod(frame_number + 3, 5)]) }
  object { Number(frame_number) scale <0.96, 0.96, 0.7> translate <0, 1.58, -1.02> Plastic(White) finish { emission 0.5 } }
  rotate -12 * y scale 1.4
}
object { SoftShadow(6.6, 6) translate <0.15, 0, -0.2> }
