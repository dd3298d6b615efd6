// What every story's source starts with. A story has ten frames: its four pictures are frames 1, 4, 7
// and 10, and the rest lead from one to the next. Time runs from 0 at the first picture to 3 at the last.
#include "kit.inc"
SpriteCamera(<0, 3.85, 0>)

#declare Time = (frame_number - 1) / 3;
// How far the story has come between two times, from 0 to 1.
#macro Part(From, To) max(0, min(1, (Time - From) / (To - From))) #end

#macro Smile(Radius) object { Arc(<0, 0>, Radius, 205, 335, 0.08) Plastic(Ink) no_shadow } #end
#macro Face(Blink)
  union {
    #for (Side, -1, 1, 2)
      object { Eye(Blink) scale 0.36 translate <0.48 * Side, 0.25, 0> }
      Oval(<0.85 * Side, -0.3, 0.05>, <0.2, 0.14, 0.1>, Pink)
    #end
    object { Smile(0.5) translate <0, -0.05, -0.05> }
  }
#end
