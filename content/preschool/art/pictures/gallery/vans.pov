// The two vans in the child's own town, which lead to the gallery. The picture van's side is left blank.
// render props/gallery-van/pictures.png 136x120
// render props/gallery-van/songs.png 136x120
#version 3.7;
#include "kit.inc"
#include "../town/fittings.inc"
SpriteCamera(<0, 2.5, 0>)

#macro Van(Colour)
  union {
    object { Block(6.2, 1, 1.6, 0.3) translate 0.4 * y Plastic(Colour) }
    object { TallBrick(1, 1, 1.6, Colour) scale <1.4, 1, 1.4> translate <2.35, 1.2, 0> }
    object { Block(0.9, 0.95, 0.3, 0.14) translate <2.4, 1.6, -0.65> Plastic(Pale(Aqua, 0.4)) }
    sphere { <3.05, 1, -0.5>, 0.25 Plastic(Yellow) }
    #for (Side, -1, 1, 2) union { Dial(0.6, 0.35, Ink) Dial(0.3, 0.45, Yellow) translate <1.9 * Side, 0.55, -0.7> } #end
  }
#end

#ifdef (Is_pictures)
  Van(Purple)
  union {
    Painted(Block(4.9, 3.8, 0.4, 0.19), Yellow) object { Block(4.3, 3.24, 0.4, 0.05) translate <0, 0.28, -0.05> Plastic(White) }
    translate -1.9 * y transform Upright translate <-0.75, 3.25, -0.5>
  }
#else
  Van(Aqua)
  object { Block(3.4, 0.9, 1.5, 0.2) translate <-0.9, 1.3, 0> Plastic(Red) }
  object { Arc(<0, 0>, 1.1, 110, 200, 0.24) translate <-1.2, 2.5, 0.2> Plastic(Yellow) }
  union {
    cone { 0, 0.24, 0.9 * x, 0.5 } cone { 0.9 * x, 0.5, 1.7 * x, 1.2 open } torus { 1.2, 0.14 rotate 90 * z translate 1.7 * x }
    sphere { x, 0.5 Plastic(Orange) } rotate <0, 48, 18> translate <-1.6, 3.5, 0.2> Plastic(Yellow)
  }
  object { Note(Purple) scale 0.6 rotate -12 * z translate <1.8, 4.4, 0> no_shadow }
#end
SoftShadow(6.8, 2.6)
