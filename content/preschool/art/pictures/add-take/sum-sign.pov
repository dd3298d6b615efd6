// The signs on the bus's board. Frames 1 to 8 are those numbers; then come plus, minus, equals and a question mark.
// render props/sum-sign.avi 36x40 12
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 0, 0>)

#macro Bar(Height) Rod(<-0.65, Height, 0>, <0.65, Height, 0>, 0.2) #end
union {
  #switch (frame_number)
    #case (9) Bar(0) object { Bar(0) rotate 90 * z } Plastic(Green) #break
    #case (10) Bar(0) Plastic(Orange) #break
    #case (11) Bar(-0.35) Bar(0.35) Plastic(Purple) #break
    #case (12) Arc(<0, 0.48>, 0.52, 170, -90, 0.22) Rod(-0.04 * y, -0.3 * y, 0.22) sphere { -y, 0.26 } Plastic(Red) #break
    #else object { Numeral(frame_number) } Plastic(Blue)
  #end
  scale 0.66 no_shadow transform Upright
}
