// render props/saucer-1.avi 224x160 2 Kind=1
// render props/saucer-2.avi 224x160 2 Kind=2
// render props/door-rhymes.png 128x128
// render props/moon-pad.png 104x56
// render props/ringed-planet.png 128x88
// render props/moon-seat.png 64x64
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "saucer.inc"

#ifdef (Kind)
  SpriteCamera(<0, 1.6, 0>)
  Saucer((Kind = 1 ? Red : Green), frame_number)
#end
#ifdef (Is_door_rhymes)
  Camera(<0, 1, 0>, 11.8)
  Saucer(Red, 0) object { SoftShadow(11, 6) translate -3.2 * y }
  Pair(union { Bar(<2, -0.8, 0>, <3.2, -3, 0>, 0.22, Grey) Puck(<3.2, -3.05, 0>, 0.8, 0.3, 0.12, Yellow) })
  union {   // a cat and a hat
    Lump(<0, 0, 0>, <3, 2.4, 1.2>, 0.55, Orange) Face(-0.62 * z, 0.8)
    Pair(union { Cutout(array[3] { <0.5, 1>, <1.3, 0.8>, <1.25, 1.9> }, 0, 0.6, 0.15, Orange) Bar(<1, -0.3, -0.7>, <1.9, -0.1, -0.7>, 0.06, Ink) })
    translate <-2.55, 2.4, -1.4>
  }
  union { Puck(0 * y, 1.7, 0.25, 0.1, Purple) Puck(1.1 * y, 1.05, 2.2, 0.15, Purple) Puck(0.4 * y, 1.1, 0.5, 0.05, Yellow) translate <2.55, 1.9, -1.8> }
#end
#ifdef (Is_moon_pad)
  SpriteCamera(<0, 0, 0>)
  Puck(0.2 * y, 2.3, 0.5, 0.15, Aqua) Puck(0.4 * y, 1.9, 0.3, 0.1, White) SoftShadow(5.2, 6)
#end
#ifdef (Is_ringed_planet)
  SpriteCamera(<0, 0, 0>)
  union { Ball(0 * y, 1.75, Honey) Face(<0, 0.75, -1.72>, 0.55) torus { 2.55, 0.4 scale <1, 0.3, 1> Plastic(Pink) } rotate 16 * z no_shadow }
#end
#ifdef (Is_moon_seat)   // a question mark, for the dome that is still empty
  SpriteCamera(<0, 0, 0>)
  union { Bow(0.6 * y, 0.6, 170, -80, 0.2, Blue) Bar(0.1 * x, <0.05, -0.4, 0>, 0.2, Blue) Ball(<0.05, -1.1, 0>, 0.25, Blue) transform Upright }
#end
