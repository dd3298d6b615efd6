// render props/thing-watermelon.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #macro Layer(I, Colour) intersection { Coin(<0, 0, 0>, 3.3 - 0.3 * I, 1 + 0.05 * I, Colour) plane { y, 0.01 * I Plastic(Colour) } } #end
  Layer(0, Green) Layer(1, Pale(Lime, 0.7)) Layer(2, Mix(Red, Pink, 0.25))
  #for (I, 0, 7) object { Oval(<0, (I < 5 ? -1.95 : -1), -0.55>, <0.13, 0.23, 0.08>, Ink) rotate (I < 5 ? 30 * I - 60 : 50 * I - 300) * z } #end
  rotate 18 * z
}
Show(Model, -12)
