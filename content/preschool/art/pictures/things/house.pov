// render props/thing-house.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #for (Row, 0, 2) object { Brick(5, 3, Mix(Yellow, Orange, 0.1 * mod(Row, 2))) translate Row * BrickHeight * y } #end
  Cutout(array[3] { <-3, 3.7>, <3, 3.7>, <0, 6.1> }, 0, 3.5, 0.2, Red) Studded(<1.7, 5.3, 0>, <0.9, 1.8, 0.9>, 0.1, Brown)
  Lump(<-1.1, 1.25, -1.5>, <1.4, 2.5, 0.3>, 0.14, Blue) Ball(<-0.7, 1.2, -1.7>, 0.14, White) Coin(<0, 4.6, -1.75>, 0.45, 0.2, White)
  Lump(<1.1, 1.9, -1.5>, <1.7, 1.7, 0.25>, 0.1, White)
  #for (I, 0, 3) Lump(<0.75 + 0.7 * mod(I, 2), 1.55 + 0.7 * div(I, 2), -1.55>, <0.58, 0.58, 0.25>, 0.05, Aqua) #end
}
Show(Model, -14)
