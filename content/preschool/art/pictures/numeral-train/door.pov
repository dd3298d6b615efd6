// The way in from the town: the engine, with a number on its side.
// render props/door-numeral-train.png 128x128
#version 3.7;
#include "kit.inc"
#include "train.inc"
SpriteCamera(<-0.05, 2.35, 0>)

union {
  TrainEngine(0)
  #for (X, -2.2, 2.7, 2.4) object { TrainWheel() translate <X, 1, -1.7> } #end
  object { NumberPlate(3) scale 0.85 translate <-1.4, 3.5, -1.6> }
  rotate -14 * y scale 0.63
}
SoftShadow(6.3, 4)
