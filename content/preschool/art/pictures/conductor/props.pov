// Slower, faster, another tune, and the metronome that shows the speed.
// render props/tempo-slow.png 96x96
// render props/tempo-fast.png 96x96
// render props/bandstand-book.avi 96x96 4
// render props/metronome.png 88x104
// render props/metronome-arm.png 24x128
// render props/bandstand-light.png 128x160
// render interface/bandstand-rose.png 32x32
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "instruments.inc"
#include "button.inc"
SpriteCamera(<0, 0, 0>)

#ifdef (Is_tempo_slow)
  union {
    Button(2.1, Pale(Aqua, 0.25))
    union {
      intersection { Oval(0 * y, <1.1, 1.1, 0.6>, Green) plane { -y, 0 Plastic(Green) } } Bar(-1.05 * x, 1.05 * x, 0.15, Yellow)
      #for (I, -1, 1) Oval(<0.55 * I, 0.55 - 0.15 * abs(I), -0.45>, <0.24, 0.24, 0.1>, Lime) #end
      Pair(Bar(<0.6, -0.1, 0>, <0.65, -0.45, 0>, 0.24, Lime)) Ball(<-1.35, 0.4, -0.2>, 0.48, Lime) object { Eye(0) scale 0.2 translate <-1.42, 0.5, -0.68> }
      translate <0.3, -0.25, -0.9>
    }
    transform Upright
  }
#end
#ifdef (Is_tempo_fast)
  union {
    Button(2.1, Orange)
    union {
      Oval(<-0.2, -0.3, 0>, <0.9, 0.52, 0.4>, White) Oval(<0.8, 0.2, -0.2>, <0.56, 0.47, 0.4>, White) Ball(<-1.15, 0, 0>, 0.26, White) Ball(<1.35, 0.15, -0.3>, 0.1, Pink)
      #for (I, 0, 1) object { union { Oval(0.6 * y, <0.2, 0.62, 0.15>, White) Oval(<0, 0.6, -0.1>, <0.1, 0.42, 0.1>, Pink) } rotate (22 + 36 * I) * z translate <0.65, 0.45, -0.2> } #end
      Bar(<-0.7, -0.55, -0.1>, <-1.3, -0.9, -0.1>, 0.19, White) Bar(<0.4, -0.5, -0.1>, <1.1, -0.75, -0.1>, 0.16, White) object { Eye(0) scale 0.19 translate <0.92, 0.28, -0.62> }
      translate <0, -0.05, -0.9>
    }
    transform Upright
  }
#end
#ifdef (Is_bandstand_book)
  union {
    Bar(<0, -2, 0.4>, 0.4 * z, 0.14, Brass) Pair(Bar(<0, -1.6, 0.4>, <0.9, -2.15, 0.4>, 0.14, Brass))
    Lump(0.55 * y, <4.2, 3, 0.3>, 0.14, Rainbow[frame_number - 1]) Pair(Lump(<0.95, 0.58, -0.2>, <1.85, 2.55, 0.3>, 0.14, White))
    #for (Side, -1, 1, 2) object { Quaver(Rainbow[frame_number - 1]) scale 0.85 translate <0.95 * Side, 0.55 + 0.15 * Side, -0.45> } #end
    transform Upright
  }
#end
#ifdef (Is_metronome)
  Cutout(array[4] { <-1.5, -1.7>, <1.5, -1.7>, <0.45, 1.9>, <-0.45, 1.9> }, 0, 1.4, 0.2, Purple) Knob(2.1 * y, Purple)
  Cutout(array[4] { <-0.9, -0.8>, <0.9, -0.8>, <0.25, 1.6>, <-0.25, 1.6> }, -0.7, 0.2, 0.08, Cream) object { SoftShadow(4.4, 3) translate -1.9 * y }
#end
#ifdef (Is_metronome_arm) union { Bar(0 * y, 2.9 * y, 0.09, Slate) Ball(0 * y, 0.25, Brass) Ball(2.2 * y, 0.38, Red) transform Upright } #end
#ifdef (Is_bandstand_light)
  disc {
    0, y, 1 pigment { cylindrical colour_map { [0 rgbt <1, 0.9, 0.4, 1>] [0.5 rgbt <1, 0.92, 0.5, 0.25>] } } finish { ambient 0 diffuse 0 emission 1 }
    rotate -90 * x scale <3.2, 4, 1> transform Upright
  }
#end
#ifdef (Is_bandstand_rose)
  union { #for (I, 0, 4) Coin(vrotate(0.42 * y, 72 * I * z), 0.32, 0.2, White) #end Ball(-0.1 * z, 0.22, Yellow) transform Upright }
#end
