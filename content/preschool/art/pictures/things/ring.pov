// render props/thing-ring.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  torus { 1.8, 0.3 scale <1, 1.8, 1> rotate 90 * x Plastic(Mix(Yellow, Orange, 0.2)) } Puck(<0, 2.2, 0>, 0.7, 0.5, 0.15, Yellow)
  intersection {
    #for (I, 0, 7)
      plane { <1, -0.85, 0>, 0 translate 1.9 * y rotate 45 * I * y Plastic(Pale(Aqua, 0.3 * mod(I, 2))) }
      plane { <1, 0.9, 0>, 0 translate 4.9 * y rotate 45 * I * y Plastic(Pale(Aqua, 0.6 - 0.4 * mod(I, 2))) }
    #end
    box { <-2, 2, -2>, <2, 4, 2> Plastic(Glass) }
  }
}
Show(Model, -15)
