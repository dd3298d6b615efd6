// render props/thing-turtle.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  intersection { Oval(<0, 0, 0>, <2.3, 2.2, 1.9>, Green) plane { -y, 0 Plastic(Green) } } torus { 2.2, 0.25 scale <1.05, 1, 0.88> Plastic(Yellow) }
  #for (I, 0, 10)
    object { Coin(-2.1 * z, 0.48, 0.25, Mix(Lime, Yellow, 0.2)) rotate (I < 7 ? <22, 51.4 * I, 0> : <58, 90 * I + 30, 0>) scale <1.07, 1.02, 0.9> }
  #end
  #for (X, -1, 1, 2) #for (Z, -1, 1, 2) Lump(<1.3 * X, -0.6, 1.1 * Z>, <0.95, 1.1, 0.9>, 0.35, Lime) #end #end
  Horn(<2.2, -0.2, 0>, 0.3, <3, -0.3, 0>, 0.08, Lime) Bar(<-2, 0, 0>, <-2.8, 0.8, -0.3>, 0.5, Lime)
  Lump(<-3, 1.3, -0.5>, <2, 1.8, 1.6>, 0.65, Lime) Face(<-3, 1.3, -1.32>, 0.62)
}
Show(Model, 0)
