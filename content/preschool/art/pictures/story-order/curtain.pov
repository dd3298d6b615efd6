// The curtain, and the numbered frames that the pictures go into.
// render props/tale-curtain.png 456x240
// render props/tale-frame.avi 104x104 4
#version 3.7;
#include "kit.inc"
#include "theatre.inc"
SpriteCamera(<0, 0, 0>)

#ifdef (Is_tale_curtain)
  union {
    Drape(24, 1, 14, Red)
    object { Drape(24, 1, 1.15, Gold) scale <1, 0.6, 1.3> translate -0.1 * y }
    translate -5.85 * y transform Upright
  }
#else
  union {
    #for (Edge, 0, 3) object { Rod(<-2.35, 2.35, 0>, <2.35, 2.35, 0>, 0.17) rotate 90 * Edge * z Plastic(Gold) } #end
    box { <-2.35, -2.35, 0>, <2.35, 2.35, 0.1> Plastic(Pale(Blue, 0.4)) finish { Calm } }
    object { Numeral(max(1, frame_number)) scale <0.95, 0.95, 0.5> Plastic(White) finish { emission 0.5 } }
    transform Upright
  }
#end
