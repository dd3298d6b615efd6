// What holds a picture and a song in the gallery. White parts are there to be tinted.
// render props/gallery-frame.png 132x108
// render props/gallery-record.png 100x100
#version 3.7;
#include "kit.inc"
#include "../town/fittings.inc"
SpriteCamera(<0, 0, 0>)

union {
  #ifdef (Is_gallery_frame)
    box { <-2.8, -2.1, 0.1>, <2.8, 2.1, 0.2> Glow(White) }
    #for (Side, -1, 1, 2)
      Painted(Rod(<-2.92, 2.25 * Side, 0>, <2.92, 2.25 * Side, 0>, 0.27), White)
      Painted(Rod(<2.92 * Side, -2.25, 0>, <2.92 * Side, 2.25, 0>, 0.27), White)
      #for (End, -1, 1, 2) At(Dial(0.36, 0.45, White), <2.92 * Side, 2.27 * End, 0>) #end
    #end
  #else
    Dial(2.4, 0.3, Ink) Dial(1.75, 0.36, White)
    #for (Groove, 1.95, 2.2, 0.22) torus { Groove, 0.035 rotate 90 * x translate -0.3 * z Plastic(Pale(Ink, 0.15)) } #end
    #for (Dot, 0, 2) sphere { vrotate(<2.07, 0, -0.3>, 120 * Dot * z), 0.16 Plastic(White) } #end
  #end
  transform Upright
}
