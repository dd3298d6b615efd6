// The buttons beside the page.
// render props/art-undo.png 80x80
// render props/art-finish.png 80x80
// render props/art-palette.avi 80x80 2
// render props/art-turn.png 80x80
// render props/art-mode.avi 80x80 2
// render props/art-play.png 80x80
// render props/art-size.avi 80x80 3
#version 3.7;
#include "studio.inc"
#include "button.inc"
SpriteCamera(<0, 0, 0>)

#macro Head(At, Turn) object { Cutout(array[3] { <0, -0.5>, <0.62, 0>, <0, 0.5> }, 0, 0.4, 0.12, White) rotate Turn * z translate At } #end
#macro Card(Width, Edge)
  union {
    Lump(<0, 0, 0>, <Width, Width * 0.82, 0.3>, 0.12, Edge) Lump(<0, 0, -0.12>, <Width * 0.78, Width * 0.6, 0.2>, 0.04, White)
    object { HeartShape(Red) scale Width * 0.25 translate -0.3 * z }
  }
#end

union {
  #ifdef (Is_art_undo)
    Button(1.7, Orange) Bow(<0.15, -0.2, -0.6>, 0.68, -110, 90, 0.2, White) Bar(<0.15, 0.48, -0.6>, <-0.4, 0.48, -0.6>, 0.2, White)
    Head(<-0.4, 0.48, -0.6>, 180)
  #end
  #ifdef (Is_art_finish)
    Button(1.7, Green) Pair(Bar(<0.7, 0.5, -0.5>, <0, 1.2, -0.5>, 0.06, White)) Ball(<0, 1.2, -0.55>, 0.16, Red)
    object { Card(2.15, Yellow) translate <0, -0.22, -0.65> }
  #end
  #ifdef (Is_art_palette)   // it shows the colours that a press will bring
    difference {
      object { Coin(<0, 0, 0>, 1.85, 0.35, Pale(Honey, 0.3)) scale <1, 0.92, 1> }
      cylinder { <0.15, -0.95, -1>, <0.15, -0.95, 1>, 0.36 Plastic(Honey) } cylinder { <1.35, -1.45, -1>, <1.35, -1.45, 1>, 0.6 Plastic(Honey) }
    }
    #for (I, 0, 5) Oval(vrotate(<1.15, 0, -0.2>, (210 - 43 * I) * z), <0.41, 0.41, 0.22>, Paints[I + 6 - 6 * Nth(2)]) #end
  #end
  #ifdef (Is_art_turn) Button(1.7, Blue) Bar(<-0.8, 0, -0.6>, <0.2, 0, -0.6>, 0.27, White) object { Head(<0, 0, 0>, 0) scale 1.3 translate <0.15, 0, -0.6> } #end
  #ifdef (Is_art_mode)      // to free colouring; to copying
    Button(1.7, Purple)
    #if (Nth(2) = 0)
      #for (I, 0, 2) object { Crayon(Paints[2 * I - (I = 2)]) scale 0.55 translate 0.35 * y rotate (30 - 30 * I) * z translate <0, -1.35, -0.8 - 0.2 * (I = 1)> } #end
    #else
      object { Card(1.2, Aqua) translate <-0.62, 0.55, -0.6> } object { Card(1.7, Aqua) translate <0.35, -0.4, -0.95> }
    #end
  #end
  #ifdef (Is_art_play) Button(1.7, Red) Cutout(array[3] { <-0.45, -0.72>, <0.8, 0>, <-0.45, 0.72> }, -0.6, 0.45, 0.18, White) #end
  #ifdef (Is_art_size)
    Bar(<0.9, -0.9, 0>, <1.55, -1.55, 0>, 0.28, Purple) Hoop(<-0.3, 0.3, 0>, 1.42, 0.18, Purple) Coin(<-0.3, 0.3, 0.1>, 1.4, 0.1, Glass)
    #declare Sizes = array[3] { 0.8, 1.2, 0.45 };
    object { Star(Orange) scale Sizes[Nth(3)] translate <-0.3, 0.25, -0.3> }
  #end
  transform Upright
}
