// render props/puzzle-sea.png 288x228
// render props/puzzle-sea-pieces.png 960x640
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "jigsaw.inc"
#include "collage.inc"

#ifdef (Is_puzzle_sea)
  Frame(union {
    Band(-2, 66, Rgb(255, 214, 170), Rgb(255, 244, 214)) Band(62, 206, Pale(Aqua, 0.55), Mix(Aqua, Blue, 0.1)) Band(202, 230, Cream, Honey)
    #for (Wave, 0, 12) Behind(Oval(<0, 0, 0>, <1.4, 0.6, 0.3>, Pale(Aqua, 0.7)), 24 * Wave, 63, 10) #end
    #for (Weed, 0, 3) Behind(Tube(array[4] { <0, 0, 0>, <0.5, 1.5, 0>, <-0.4, 3, 0>, <0.3, 4.5 + mod(Weed, 2), 0> }, 0.45, 0.2, Green), 14 + 20 * Weed, 220, 11) #end
    Sticker("thing-boat", 52, 38, 76) Sticker("thing-helicopter", 146, 28, 64) Sticker("thing-sun", 248, 30, 60)
    Sticker("thing-fish", 44, 118, 76) Sticker("thing-whale", 146, 118, 112) Sticker("thing-turtle", 242, 122, 80)
    Sticker("thing-star", 144, 198, 56) Standing("thing-snail", 240, 194, 66)
  })
#else
  PieceSheet("../../../props/puzzle-sea.png")
#end
