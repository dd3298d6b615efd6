// What flies, spins or is thrown in the air.
// render props/town-balloon.png 80x100
// render props/town-butterfly.avi 56x48 4
// render interface/town-note.png 32x36
// render interface/town-drop.png 20x20
#version 3.7;
#include "kit.inc"
#include "fittings.inc"
SpriteCamera(<0, 0, 0>)

#ifdef (Is_town_balloon)
  union {
    union {
      sphere { 0.75 * y, 1.65 } cone { -1.2 * y, 0.5, -0.25 * y, 1.31 } At(Stud, 2.4 * y)
      pigment { radial frequency 6 colour_map { [0.5 colour Red] [0.5 colour Yellow] } } finish { Gloss }
    }
    #for (Side, -1, 1, 2) Painted(Rod(<0.42 * Side, -1.1, 0>, <0.36 * Side, -1.9, 0>, 0.05), Brown) #end
    object { Block(1, 0.65, 0.9, 0.12) rotate -14 * y translate -2.4 * y Plastic(Brown) }
  }
#end
#ifdef (Is_town_butterfly)
  union {
    Painted(Rod(-0.55 * y, 0.45 * y, 0.14), Ink)
    #for (Side, -1, 1, 2)
      union {
        Oval(<0.65, 0.35, 0>, <0.62, 0.55, 0.1>, Orange) Oval(<0.48, -0.45, 0>, <0.44, 0.42, 0.1>, Pink) Oval(<0.72, 0.4, -0.06>, <0.26, 0.24, 0.1>, White)
        Painted(Rod(0.5 * y, <0.25, 1, 0>, 0.04), Ink)
        rotate 58 * Beat(1) * y scale <Side, 1, 1> no_shadow
      }
    #end
    transform Upright
  }
#end
#ifdef (Is_town_note) object { Note(White) scale 0.66 transform Upright } #end
#ifdef (Is_town_drop) sphere { 0, 0.45 Plastic(White) } #end
