// The board of a menu, its buttons, and the parts of a HUD.
// render props/menu-board.png 500x330
// render props/menu-card.png 112x112
// render props/menu-arrow.png 44x44
// render props/menu-button/play.png 88x88
// render props/menu-button/again.png 88x88
// render props/menu-button/pause.png 68x68
// render props/hud-pill.png 88x40
// render props/hud-pip.png 12x24
// render props/hud-star.png 48x48
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "button.inc"
SpriteCamera(<0, 0, 0>)

#macro Marked(Colour, Mark)
  union { Button(1.9, Colour) object { Mark translate -0.5 * z Plastic(White) finish { emission 0.5 } } }
#end
#macro Framed(Width, Height, Edge, Radius, Colour, Inside)
  union {
    Lump(<0, 0, 0>, <Width, Height, 2 * Radius + 0.1>, Radius, Colour)
    object {
      Block(Width - 2 * Edge, Height - 2 * Edge, 2 * Radius, Radius * 0.8) translate <0, Edge - Height / 2, -0.15>
      Plastic(Inside) finish { emission 0.52 diffuse 0.55 specular 0.1 }
    }
  }
#end

union {
  #ifdef (Is_menu_board)
    object { Framed(24.6, 15, 0.5, 0.35, Honey, Pale(Honey, 0.86)) translate -0.55 * y }
    #for (N, 0, 7) object { Brick(3, 1, Rainbow[mod(N, 5)]) translate <3 * N - 10.5, 6.6, -0.4> } #end
  #end
  #ifdef (Is_menu_card) Framed(5.3, 5.3, 0.28, 0.5, Aqua, White) #end
  #ifdef (Is_menu_arrow)
    Cutout(array[3] { <0, -0.7>, <0.7, 0.55>, <-0.7, 0.55> }, 0, 0.7, 0.34, Ink)
    object { Cutout(array[3] { <0, -0.7>, <0.7, 0.55>, <-0.7, 0.55> }, -0.5, 0.5, 0.22, Yellow) finish { emission 0.6 } }
  #end
  #ifdef (Is_play) Marked(Green, Slab(array[3] { <-0.5, -0.8>, <0.95, 0>, <-0.5, 0.8> }, 0.5, 0.2)) #end
  #ifdef (Is_again)
    Marked(Orange, union { Arc(<0, 0>, 0.9, 10, -265, 0.24) Slab(array[3] { <-0.1, 0.45>, <0.6, 0.9>, <-0.1, 1.35> }, 0.45, 0.1) })
  #end
  #ifdef (Is_pause) object { Marked(Purple, union { #for (Side, -1, 1, 2) Rod(<0.5 * Side, -0.7, 0>, <0.5 * Side, 0.7, 0>, 0.3) #end }) scale 0.72 } #end
  #ifdef (Is_hud_pill) Framed(4.2, 1.8, 0.13, 0.7, Honey, White) #end
  #ifdef (Is_hud_pip) object { Lump(<0, 0, 0>, <0.54, 1.1, 0.5>, 0.14, White) } #end
  #ifdef (Is_hud_star) object { Star(Orange) scale 1.1 } object { Star(Yellow) scale 0.95 translate -0.2 * z } #end
  transform Upright
}
