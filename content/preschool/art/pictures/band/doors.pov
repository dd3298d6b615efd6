// The three activities as they stand in the town.
// render props/door-keep-beat.png 128x128
// render props/door-conductor.png 128x128
// render props/door-instruments.png 128x128
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "instruments.inc"
#include "musicians.inc"
Camera(<0, 3.2, 0>, 9)

SoftShadow(8, 6)
#ifdef (Is_door_keep_beat)
  object { Musician(0, 2) scale 1.08 translate -0.7 * x }
  Bar(<2.2, 0, 1>, <2.2, 6.6, 1>, 0.12, White) Ball(<2.2, 6.7, 1>, 0.25, Yellow) Cutout(array[3] { <2.3, 5>, <4.1, 5.7>, <2.3, 6.4> }, 1, 0.2, 0.08, Blue)
#end
#ifdef (Is_door_conductor)
  Puck(0.35 * y, 3.6, 0.7, 0.15, White) object { Musician(4, 2) scale 0.8 translate <-0.3, 0.7, -1.4> }
  Pair(Bar(<3.1, 0.5, 0.6>, <3.1, 5.2, 0.6>, 0.22, Yellow))
  #for (I, 0, 2) object { Course(9 - 2 * I, 2, (I = 1 ? White : Green)) scale <0.85, 0.55, 1> translate <0, 5.2 + 0.66 * I, 0.8> } #end
#end
#ifdef (Is_door_instruments)
  Puck(0.5 * y, 3.2, 1, 0.15, Red) Rim(y, 3.15, 0.14, Yellow)
  #for (I, -3, 3) Bar(<0.72 * I, 1.2, 0>, <0.72 * I, 5.4, 0>, 0.42, Blue) #end
  cone { 5.3 * y, 3, 7.2 * y, 0.1 scale <1, 1, 0.5> pigment { radial frequency 6 colour_map { [0.5 Red] [0.5 White] } } finish { Gloss } }
  object { Trumpet() scale 1.3 rotate 14 * z translate <0.3, 3.5, -1.6> }
#end
