// render props/thing-cake.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Puck(<0, 0, 0>, 3, 0.25, 0.1, Aqua) Puck(<0, 1.2, 0>, 2.4, 2.3, 0.2, Brown) Puck(<0, 1, 0>, 2.44, 0.3, 0.1, White) Puck(<0, 2.3, 0>, 2.5, 0.6, 0.25, Pink)
  #for (I, 0, 15) object { Oval(<2.35, 2, 0>, <0.2, 0.4 + 0.15 * mod(I, 2), 0.42>, Pink) rotate 22.5 * I * y } object { Knob(<2, 2.6, 0>, White) rotate 22.5 * I * y } #end
  #for (I, -1, 1) Bar(<I, 2.6, 0>, <I, 4.1, 0>, 0.18, Rainbow[I + 2]) Horn(<I, 4.6, 0>, 0.26, <I, 5.15, 0>, 0.04, Mix(Yellow, Orange, 0.5)) #end
}
Show(Model, 0)
