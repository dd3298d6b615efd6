// The activity's model in the town: a finished rocket.
// render props/door-size-order.png 128x128
#version 3.7;
#include "kit.inc"
#include "rocket.inc"
SpriteCamera(<0, 2.75, 0>)

union {
  object { RocketEngine() scale <0.82, 1, 1> }
  RocketStage(6, Blue)
  object { RocketStage(4, Orange) translate 2.7 * y }
  object { RocketStage(2, Green) translate 5 * y }
  object { RocketNose() translate 6.9 * y }
  translate <0, 2.3, -0.75> scale 0.46 rotate -10 * y
}
SoftShadow(6.2, 3)
