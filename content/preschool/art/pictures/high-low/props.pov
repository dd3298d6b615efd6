// render props/pitch-bird.avi 104x88 3
// render props/pitch-bear.avi 168x168 3
// render props/pitch-horn.png 112x136
// render props/pitch-bubble.png 88x88
// render interface/autumn-leaf.png 28x28
// render props/door-high-low.png 128x128
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "quaver.inc"
#include "animals.inc"

// An animal's frames are: waiting, blinking, singing.
#ifdef (Is_pitch_bird) SpriteCamera(<0, 1.8, 0>) Bluebird((frame_number = 3), (frame_number = 2)) #end
#ifdef (Is_pitch_bear) SpriteCamera(<0, 3.4, 0>) BigBear((frame_number = 3), (frame_number = 2)) SoftShadow(7.4, 5.4) #end
#ifdef (Is_pitch_horn) SpriteCamera(<0, 2.8, 0>) Gramophone() SoftShadow(5.4, 4) #end
#ifdef (Is_pitch_bubble)
  SpriteCamera(<0, 0, 0>)
  union {
    disc { 0.5 * z, z, 2 pigment { spherical scale 2.1 colour_map { [0 rgbt <0.6, 0.5, 1, 0.05>] [0.4 rgbt <1, 1, 1, 0.15>] } } finish { ambient 0 diffuse 0 emission 1 } }
    Hoop(0.4 * z, 2, 0.09, Pale(Purple, 0.3)) object { Arc(<0, 0>, 1.6, 105, 160, 0.11) Glow(White) }
    object { Quaver(Purple) scale 1.2 }
    no_shadow transform Upright
  }
#end
#ifdef (Is_door_high_low)
  Camera(<0, 4.1, 0>, 10) SoftShadow(9.6, 5)
  object { BigBear(1, 0) scale 0.72 translate <-1.5, 0, -1> }
  #for (Row, 0, 4) Puck(<2.8, 0.5 + Row, 0.5>, 0.6, 1, 0.12, Honey) #end
  Studded(<2.6, 5.1, 0.5>, <3.4, 0.7, 2>, 0.2, Green) object { Bluebird(1, 0) scale 0.9 translate <2.5, 5.5, 0.2> }
  object { Quaver(Purple) translate <-1.4, 7.6, 0> }
#end
#ifdef (Is_autumn_leaf)   // white, to be tinted
  SpriteCamera(<0, 0, 0>)
  union { #for (I, -1, 1) object { Oval(0.42 * y, <0.22, 0.5, 0.1>, White) rotate 45 * I * z translate -0.3 * y } #end Bar(-0.6 * y, 0 * y, 0.05, White) transform Upright }
#end
