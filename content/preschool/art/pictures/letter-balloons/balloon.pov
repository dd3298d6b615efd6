// A balloon, a colour in each frame; the string on which its chick hangs; and the stars of its popping.
// render props/fair-balloon.avi 100x132 5
// render props/fair-string.png 12x36
// render props/fair-scrap.png 20x20
// render props/fair-burst.png 152x152
#version 3.7;
#include "kit.inc"
#include "fair.inc"
SpriteCamera(<0, 0, 0>)

union {
  #ifdef (Is_fair_balloon) Balloon(Rainbow[mod(frame_number + 4, 5)]) #end
  #ifdef (Is_fair_string)
    #for (Y, -0.85, 0.85, 0.03) sphere { <0.1 * sin(Y * 7), Y, 0>, 0.06 Plastic(Mix(Brown, Honey, 0.4)) } #end
  #end
  #ifdef (Is_fair_scrap) object { Star(White) scale 0.45 } #end
  #ifdef (Is_fair_burst) union { object { Star(Yellow) scale <3.5, 3.5, 1> } object { Disc(2.3, 0.5, 0.2) rotate -90 * x Plastic(White) finish { emission 0.6 } } } #end
  transform Upright
}
