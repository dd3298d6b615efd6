// render props/thing-rainbow.png 112x112
#version 3.7;
#include "thing.inc"
#include "scenery.inc"

#declare Model = union {
  #local Bands = array[6] { Red, Orange, Yellow, Green, Blue, Purple };
  #for (I, 0, 5) object { Bow(<0, 0, 0>, 3.4 - 0.4 * I, 0, 180, 0.25, Bands[I]) scale <1, 1.25, 1> } #end
  Pair(object { Cloud() scale 0.48 translate <2.4, -0.5, -0.6> })
}
Show(Model, 0)
