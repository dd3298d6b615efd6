// render props/xylo-bar.avi 80x192 8
// render props/xylo-mallet.png 112x144
// render props/xylo-parrot.avi 128x152 3
// render props/xylo-book.png 104x104
// render props/xylo-note.avi 28x40 8
// render props/xylo-star.png 64x64
// render props/door-xylophone.png 128x128
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "button.inc"
#include "quaver.inc"
#include "toys.inc"

#ifdef (Is_xylo_bar) SpriteCamera(<0, 0, 0>) object { ChimeBar(frame_number - 1) rotate -8 * x transform Upright } #end
#ifdef (Is_xylo_mallet) SpriteCamera(<0, 0, 0>) object { Mallet() transform Upright } #end   // its head is the centre
#ifdef (Is_xylo_note) SpriteCamera(<0, 0, 0>) object { Quaver(ScaleColours[frame_number - 1]) scale 0.85 transform Upright } #end
#ifdef (Is_xylo_star)   // on a dark button, to show on a bar of any colour
  SpriteCamera(<0, 0, 0>) union { Button(1.35, Mix(Blue, Ink, 0.75)) object { Star(Yellow) translate <0, -0.05, -0.5> } transform Upright }
#end
#ifdef (Is_xylo_parrot)   // listening, blinking and singing, on a drum that bears the sign for "play"
  SpriteCamera(<0, 3.3, 0>)
  object { Parrot((frame_number = 3), (frame_number = 2)) rotate 8 * x scale 0.95 translate 2 * y }
  Lump(<0, 1, 0>, <3.4, 2, 2.2>, 0.3, Green) SoftShadow(5.4, 3.6)
  Cutout(array[3] { <-0.4, 0.48>, <0.55, 1>, <-0.4, 1.52> }, -1.15, 0.3, 0.12, White)
#end
#ifdef (Is_xylo_book)   // the script stands a tune's picture on its page
  SpriteCamera(<0, 2.2, 0>)
  Lump(<0, 2.6, 0.2>, <4.7, 4.1, 0.4>, 0.19, Purple) object { Lump(<0, 2.55, -0.05>, <4.2, 3.6, 0.3>, 0.12, White) finish { emission 0.55 } }
  #for (I, -1.5, 1.5) torus { 0.3, 0.08 rotate 90 * z rotate 20 * y translate <I, 4.45, 0> Plastic(Yellow) } #end
  Lump(<0, 0.6, -0.2>, <4.9, 0.35, 1>, 0.15, Honey) Pair(Bar(<1.5, 0.5, 0>, <1.8, 0.1, -0.2>, 0.22, Honey)) SoftShadow(5.2, 2.4)
  object { Quaver(Blue) scale 0.5 translate <1.65, 1.45, -0.4> }
#end
#ifdef (Is_door_xylophone)
  Camera(<0, 3.3, 0>, 9.6) SoftShadow(9.6, 5)
  union {
    #for (I, 0, 4)
      Lump(<1.6 * I - 3.2, 0, 0>, <1.42, 5.4 - 0.6 * I, 0.6>, 0.28, Rainbow[mod(I * 4, 5)])
      #for (End, -1, 1, 2) Ball(<1.6 * I - 3.2, End * (2.05 - 0.3 * I), -0.3>, 0.2, White) #end
    #end
    #for (End, -1, 1, 2) Bar(<-4.1, End * 2.2, 0.6>, <4.1, End * 0.7, 0.6>, 0.35, Honey) #end
    rotate 25 * x translate 2.6 * y
  }
  #for (Side, -1, 1, 2) Coin(<2.8 * Side, 0.8, 0.4>, 0.8, 0.6, Yellow) #end
  object { Mallet() rotate 75 * z translate <0.3, 5.4, -1> }
#end
