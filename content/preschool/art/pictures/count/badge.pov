// The badge that a counted thing wears. Frame n shows the number n.
// render props/badge.avi 44x44 10
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 0, 0>)

union {
  object { Disc(0.92, 0.3, 0.12) rotate -90 * x Plastic(White) finish { emission 0.62 diffuse 0.45 } }
  torus { 0.92, 0.1 rotate 90 * x translate -0.25 * z Plastic(Rainbow[mod(frame_number + 3, 5)]) }
  object { Number(frame_number) scale <0.52, 0.5, 0.3> translate -0.32 * z Plastic(Ink) finish { specular 0.1 } }
  no_shadow transform Upright
}
