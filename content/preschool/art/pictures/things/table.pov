// render props/thing-table.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  Lump(<0, 3, 0>, <6, 0.5, 3.8>, 0.15, Honey) Lump(<0, 2.55, 0>, <5.2, 0.5, 3>, 0.1, Brown)
  #for (X, -1, 1, 2) #for (Z, -1, 1, 2) Lump(<2.4 * X, 1.3, 1.35 * Z>, <0.55, 2.9, 0.55>, 0.12, Brown) #end #end
}
Show(Model, -25)
