// render props/thing-umbrella.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  difference {
    sphere { 0, 3 scale <1, 0.8, 1> pigment { radial frequency 4 colour_map { [0.5 Red] [0.5 Yellow] } rotate 22.5 * y } finish { Gloss } }
    plane { y, 0.1 } #for (I, 0, 7) sphere { 0, 1 scale <1.1, 0.55, 1> translate -2.9 * z rotate 45 * I * y } #end
    cutaway_textures
  }
  Bar(2.9 * y, -2.8 * y, 0.12, Slate) Bow(<-0.6, -2.8, 0>, 0.6, 180, 360, 0.2, Blue)
  rotate <12, 0, -18>
}
Show(Model, 0)
