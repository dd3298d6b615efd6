// The big button that starts the counting game: a duck and 1 2 3.
// render props/play-count.png 208x208
#version 3.7;
#include "kit.inc"
#include "button.inc"
#include "duck.inc"
SpriteCamera(<0, 0, 0>)

union {
  Button(4.7, Aqua)
  #for (N, 1, 3)
    object { Numeral(N) scale 0.72 translate <0, 3.05, -0.6> rotate (2 - N) * 33 * z Plastic(Rainbow[mod(N + 3, 5)]) }
  #end
  transform Upright
}
union {
  Duck(0, 0) Ripple(0.45)
  scale 1.15 translate <-0.25, -2.6, 0> + vrotate(-3 * z, Tilt * x) no_shadow
}
