// render props/thing-boat.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Cutout(array[4] { <-2, 0>, <2, 0>, <3.1, 1.2>, <-2.8, 1.2> }, 0, 2, 0.25, Red) Studs(5, 2, 1.45)
  Bar(<0, 1, 0>, <0, 6.2, 0>, 0.14, Brown)
  Cutout(array[3] { <0.35, 2.3>, <2.8, 2.3>, <0.35, 5.9> }, 0, 0.25, 0.1, Yellow)
  Cutout(array[3] { <-2.3, 2.3>, <-0.35, 2.3>, <-0.35, 5.2> }, 0, 0.25, 0.1, Orange)
  #for (I, -1, 1) Coin(<1.2 * I, 0.75, -1>, 0.26, 0.2, White) #end
  #for (I, -3, 3) Oval(<0.9 * I, -0.3, -0.7>, <0.65, 0.4, 0.7>, Aqua) #end
  Plastic(Red)
}
Show(Model, -8)
