// In the town: an easel, an open book with crayons, and a sheet of stickers.
// render props/door-finger-paint.png 128x128
// render props/door-colouring-book.png 128x128
// render props/door-stickers.png 128x128
#version 3.7;
#include "studio.inc"
SpriteCamera(<0, 2.6, 0>)

SoftShadow(6.2, 3.4)
#ifdef (Is_door_finger_paint)
  Pair(Bar(<1.9, 0.2, 0>, <0.5, 5.6, 0.6>, 0.2, Honey))
  Lump(<0, 3.5, -0.1>, <4.6, 3.5, 0.3>, 0.12, White) Lump(<0, 1.7, -0.4>, <5, 0.35, 0.9>, 0.12, Honey)
  union {   // a handprint
    Oval(<0, 0, 0>, <0.72, 0.68, 0.1>, Red)
    #for (I, 0, 4) object { Bar(0.85 * y, (1.5 - 0.14 * abs(I - 2)) * y, 0.19, Red) scale <1, 1, 0.4> rotate (22 * I - 36 + 26 * (I = 4)) * z } #end
    translate <-0.3, 3.1, -0.3>
  }
  Splat(<1.5, 4.4, -0.3>, 0.55, Blue) Splat(<1.4, 2.7, -0.3>, 0.45, Green)
  object { Pot(Yellow) scale 0.5 translate <-2.1, 0, -1> } object { Pot(Blue) scale 0.5 translate <2.1, 0, -1> }
#end
#ifdef (Is_door_colouring_book)
  Lump(<0, 3.1, 0.5>, <5.8, 4.4, 0.3>, 0.14, Blue) Pair(Lump(<1.36, 3.1, 0.2>, <2.66, 4, 0.4>, 0.15, White))
  #for (I, 0, 4)
    #declare Petal = <-1.35, 3.5, -0.05> + vrotate(0.68 * y, 72 * I * z);
    Hoop(Petal, 0.38, 0.05, Ink) #if (I < 3) Coin(Petal, 0.36, 0.08, Red) #end
  #end
  Coin(<-1.35, 3.5, -0.1>, 0.35, 0.15, Yellow) Bar(<-1.35, 2.7, 0>, <-1.35, 1.6, 0>, 0.07, Green)
  #for (I, 0, 2) object { Crayon(Paints[2 * I - (I = 2)]) scale 0.82 rotate (12 - 12 * I) * z translate <0.7 + 0.72 * I, 0.2, -0.7 - 0.3 * (I = 1)> } #end
  Lump(<1.42, 0.65, -0.9>, <2.7, 1.3, 1.5>, 0.15, Orange)
#end
#ifdef (Is_door_stickers)
  Studded(<0, 0.4, 0>, <5, 0.8, 2>, 0.12, Purple) Lump(<0, 3.1, 0.3>, <5, 4.7, 0.3>, 0.14, Pale(Aqua, 0.25))
  #for (I, 0, 3) Coin(<2.3 * mod(I, 2) - 1.15, 2.05 + 2.15 * div(I, 2), 0.05>, 1.02, 0.12, White) #end
  object { Star(Yellow) scale 0.8 translate <-1.15, 4.15, -0.15> } object { HeartShape(Red) scale 0.8 translate <1.15, 4.2, -0.1> }
  Coin(<-1.15, 2.05, -0.05>, 0.85, 0.12, Lime) Face(<-1.15, 2.05, -0.15>, 0.5)
  #for (I, 0, 4) Coin(<1.15, 2.05, -0.05> + vrotate(0.5 * y, 72 * I * z), 0.33, 0.15, Pink) #end Coin(<1.15, 2.05, -0.15>, 0.28, 0.15, Yellow)
#end
