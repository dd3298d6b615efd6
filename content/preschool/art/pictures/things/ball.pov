// render props/thing-ball.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #local Panels = array[6] { Red, White, Blue, Yellow, Green, White };
  sphere { 0, 2 pigment { radial colour_map { #for (I, 0, 5) [I / 6 Panels[I]] [(I + 1) / 6 Panels[I]] #end } } finish { Gloss } }
  Puck(1.95 * y, 0.45, 0.15, 0.06, White) rotate <-35, 0, -25>
}
Show(Model, 0)
