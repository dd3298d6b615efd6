// The clockwork mouse who comes to seek, facing left, with its key turning.
// render props/hiding-mouse.avi 96x60 4
#version 3.7;
#include "kit.inc"
SpriteCamera(<0.2, 1.05, 0>)

#declare Grey = Pale(Mix(Purple, Blue, 0.4), 0.5);
union {
  object { Block(2.1, 1.3, 1.4, 0.6) translate <0.3, 0.2, 0> Plastic(Grey) }
  union {
    Oval(<0, 0, 0>, <0.72, 0.62, 0.66>, Grey) Oval(<0, -0.18, -0.5>, <0.36, 0.3, 0.5>, Grey) Oval(<0, -0.12, -1>, <0.15, 0.13, 0.13>, Pink)
    #for (Side, -1, 1, 2)
      Oval(<0.58 * Side, 0.68, 0.1>, <0.48, 0.48, 0.14>, Grey) Oval(<0.58 * Side, 0.68, 0>, <0.33, 0.33, 0.1>, Pink)
      object { Eye(0) scale 0.22 translate <0.3 * Side, 0.2, -0.6> }
    #end
    rotate 32 * y translate <-0.85, 0.95, -0.3>
  }
  #for (Axle, 0, 1) object { Round(0.7, 0.2, Red) rotate -90 * x translate <-0.25 + 1.1 * Axle, 0.35, -0.65> } #end
  object { Arc(<1.45, 1.2>, 0.6, -100, 40, 0.07) Plastic(Pink) }
  union {
    Rod(0 * y, 0.5 * y, 0.08)
    #for (Side, -1, 1, 2) torus { 0.2, 0.08 rotate 90 * x translate <0.25 * Side, 0.55, 0> } #end
    rotate 180 * clock * y translate <0.55, 1.4, 0> Plastic(Yellow)
  }
  SoftShadow(3.8, 2.4)
}
