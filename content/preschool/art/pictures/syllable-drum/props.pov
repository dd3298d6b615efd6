// render props/big-drum.avi 224x184 3
// render props/drum-float.avi 80x64 5
// render props/drum-ring.png 80x64
// render props/door-syllable-drum.png 128x128
// render props/beach-crab.png 104x88
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "drum.inc"

#ifdef (Is_big_drum)
  SpriteCamera(<0, 2.7, 0>)
  BigDrum((frame_number = 1 ? 0 : 2 * frame_number - 5))
#end
#ifdef (Is_drum_float)
  SpriteCamera(<0, 0.5, 0>)
  Drum(1.5, 1.1, Rainbow[frame_number - 1]) torus { 1.85, 0.07 Glow(White) }
#end
#ifdef (Is_drum_ring)   // where a float is wanted
  SpriteCamera(<0, 0.5, 0>)
  Puck(0 * y, 1.6, 0.1, 0.04, Blue) #for (I, 0, 11) sphere { vrotate(1.65 * x, 30 * I * y), 0.2 Glow(White) } #end
#end
#ifdef (Is_door_syllable_drum)
  Camera(<0, 2.5, 0>, 11)
  BigDrum(1)
#end
#ifdef (Is_beach_crab)
  SpriteCamera(<0, 1.3, 0>)
  Studded(1.1 * y, <2.6, 1.4, 1.8>, 0.55, Orange) Smile(<0, 1, -0.92>, 0.6) SoftShadow(5, 4)
  Pair(union {
    Bar(<0.55, 1.6, -0.6>, <0.6, 2.2, -0.6>, 0.13, Orange) Ball(<0.6, 2.4, -0.6>, 0.46, Orange) object { Eye(0) scale 0.36 translate <0.6, 2.5, -1.03> }
    Bar(<1.2, 1.3, -0.3>, <1.85, 1.9, -0.3>, 0.17, Orange) Bow(<1.85, 2.35, -0.3>, 0.36, 130, 410, 0.23, Red)
    #for (I, 0, 2) Bar(<1.1, 0.8, 0.6 * I - 0.6>, <1.6 + 0.22 * I, 0.1, 0.9 * I - 0.9>, 0.13, Orange) #end
  })
#end
