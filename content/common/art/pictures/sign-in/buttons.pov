// Round buttons, and the bricks that carry letters and names.
// render props/town-button/onward.png 88x88
// render props/town-button/plus.png 88x88
// render props/town-button/tick.png 88x88
// render props/town-button/rub-out.png 88x88
// render props/town-button/cog.png 88x88
// render props/town-button/more.png 88x88
// render props/town-button/space.png 88x88
// render props/letter-key.avi 80x80 5
// render props/name-tag.png 132x36
// render props/name-plate.png 288x72
#version 3.7;
#include "kit.inc"
#include "button.inc"
SpriteCamera(<0, 0, 0>)

#macro Marked(Colour, Mark)
  union { Button(1.9, Colour) object { Mark translate -0.5 * z Plastic(White) finish { emission 0.5 } } transform Upright }
#end
#macro Label(Width, Height, Colour)
  union {
    object { Block(Width, Height, 0.6, 0.28) translate -Height / 2 * y Plastic(Colour) }
    object { Block(Width - 0.34, Height - 0.34, 0.4, 0.19) translate <0, 0.17 - Height / 2, -0.2> Plastic(White) finish { emission 0.5 } }
    transform Upright
  }
#end

#ifdef (Is_onward) Marked(Orange, union { Rod(-x, 0.8 * x, 0.33) Rod(<0.15, 0.9, 0>, 1.05 * x, 0.33) Rod(<0.15, -0.9, 0>, 1.05 * x, 0.33) }) #end
#ifdef (Is_plus) Marked(Green, union { Rod(-x, x, 0.33) Rod(-y, y, 0.33) }) #end
#ifdef (Is_tick) Marked(Green, union { Rod(<-0.95, 0, 0>, <-0.3, -0.75, 0>, 0.3) Rod(<-0.3, -0.75, 0>, <0.95, 0.7, 0>, 0.3) }) #end
#ifdef (Is_rub_out)
  Marked(Red, union {
    Slab(array[5] { <-1.2, 0>, <-0.5, -0.65>, <1, -0.65>, <1, 0.65>, <-0.5, 0.65> }, 0.4, 0.16)
    #for (Side, -1, 1, 2) object { Rod(<-0.15, 0.36 * Side, -0.2>, <0.57, -0.36 * Side, -0.2>, 0.12) Plastic(Red) } #end
  })
#end
#ifdef (Is_cog)
  object { Marked(Rgb(128, 140, 176), union { torus { 0.66, 0.3 rotate 90 * x } #for (Tooth, 0, 7) object { Block(0.5, 0.5, 0.5, 0.1) translate 0.8 * y rotate 45 * Tooth * z } #end }) scale 0.78 }
#end
#ifdef (Is_more) Marked(Purple, union { #for (Dot, -1, 1) sphere { 0.95 * Dot * x, 0.34 } #end }) #end
#ifdef (Is_space) Marked(Aqua, union { Rod(<-1, -0.4, 0>, <1, -0.4, 0>, 0.2) #for (Side, -1, 1, 2) Rod(<Side, -0.4, 0>, <Side, 0.2, 0>, 0.2) #end }) #end
#ifdef (Is_letter_key)
  union { Block(3.5, 3.05, 1.2, 0.26) union { Studs(2, 1, 0) scale 1.5 translate 3.05 * y } Plastic(Rainbow[frame_number - 1]) rotate -6 * y translate -1.7 * y }
#end
#ifdef (Is_name_tag) Label(6.5, 1.7, Honey) #end
#ifdef (Is_name_plate) Label(14.2, 3.4, Blue) #end
