// render props/thing-hen.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #local Feather = Mix(Brown, Orange, 0.45);
  Oval(<0.4, 2.3, 0>, <2.1, 1.6, 1.4>, Feather) Lump(<-1, 3.9, 0>, <1.9, 2.9, 1.8>, 0.8, Feather)
  #for (I, 0, 2)
    object { Oval(1.2 * y, <0.45, 1.3, 0.5>, Mix(Brown, Cream, 0.15 * I)) rotate (-8 - 26 * I) * z translate <1.7, 2.5, 0> }
    Oval(<-1.5 + 0.5 * I, 5.55 + 0.15 * mod(I, 2), 0>, <0.36, 0.55, 0.3>, Red)
    object { Oval(0.9 * x, <1.1 - 0.15 * I, 0.35, 0.25>, Cream) rotate -18 * I * z translate <-0.4, 2.6, -1.35> }
  #end
  Horn(<-1.9, 4.3, -0.2>, 0.35, <-2.8, 4.2, -0.3>, 0.05, Yellow) Oval(<-2, 3.6, -0.3>, <0.27, 0.5, 0.27>, Red)
  object { Eye(0) scale 0.42 translate <-1.15, 4.55, -0.92> }
  #for (X, 0, 1)
    Bar(<X, 1, -0.3>, <X, -0.2, -0.3>, 0.14, Yellow)
    #for (Toe, -1, 1) Bar(<X, -0.2, -0.3>, <X - 0.6 + 0.3 * abs(Toe), -0.25, -0.3 + 0.6 * Toe>, 0.13, Yellow) #end
  #end
}
Show(Model, 8)
