// A snowman is built.
// render props/tale-snowman.avi 208x208 10
#version 3.7;
#include "tale.inc"

#macro Snowball(Radius, Height) sphere { Height * y, Radius Plastic(White) finish { specular 0.1 } } #end
// Each new part drops from above.
#macro Fall(From, To) (1.5 * (1 - Part(From, To)) * y) #end
Snowball(2.1, 1.6)
SoftShadow(6.6, 5.4)
#if (Time > 0.2) object { Snowball(1.65, 4) translate Fall(0, 1) } #end
#if (Time > 1.2) object { Snowball(1.35, 6.1) translate Fall(1, 2) } #end
#if (Time > 2.2)
  union {
    #for (Side, -1, 1, 2)
      union { Rod(<1.4, 4.3, 0>, <3.4, 5.5, 0>, 0.14) Rod(<2.7, 5.1, 0>, <3.5, 4.9, 0>, 0.11) scale <Side, 1, 1> Plastic(Brown) }
    #end
    #for (Coal, 0, 1) sphere { <0, 4.2 - 0.7 * Coal, -1.62>, 0.22 Plastic(Ink) } #end
    torus { 1.1, 0.33 translate 5.2 * y Plastic(Red) }
    object { Block(0.65, 1.5, 0.3, 0.14) rotate 12 * z translate <0.95, 3.7, -1.5> Plastic(Red) }
  }
#end
#if (Time > 2.5)
  union {
    object { Face(0) translate -1.36 * z }
    cone { <0, -0.05, -1.3>, 0.22, <0.6, -0.15, -2.3>, 0.03 Plastic(Orange) }
    transform Upright translate 6.1 * y
  }
#end
#if (Time > 2.9) union { Round(2.6, 0.25, Purple) Round(1.7, 1.15, Purple) rotate <14, 0, -8> translate <0.1, 7.2, 0.3> } #end
