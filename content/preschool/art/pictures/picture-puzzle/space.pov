// render props/puzzle-space.png 288x228
// render props/puzzle-space-pieces.png 960x640
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "jigsaw.inc"
#include "collage.inc"

#ifdef (Is_puzzle_space)
  Frame(union {
    Band(-2, 180, Rgb(40, 40, 120), Rgb(150, 90, 200)) Band(176, 230, Cream, Pale(Grey, 0.3))
    #for (Spark, 0, 21) Behind(Star(White), mod(Spark * 67, 288), 6 + mod(Spark * 41, 160), 3 + mod(Spark, 2)) #end
    #for (Crater, 0, 2) Behind(Rim(<0, 0, 0>, 1.6, 0.4, Grey), 112 + 34 * Crater, 194 + 18 * mod(Crater, 2), 9) #end
    Behind(union { Ball(<0, 0, 0>, 2, Pink) object { Rim(<0, 0, 0>, 3.1, 0.3, Yellow) rotate 18 * z } }, 238, 38, 12)
    Behind(union { Oval(<0, 0, 0>, <3, 0.7, 3>, Lime) Ball(0.7 * y, 1.4, Glass) Eyes(<0, 1.3, -1.5>, 0.5, 0.42) }, 244, 116, 12)
    Sticker("thing-moon", 42, 38, 68) Sticker("thing-star", 132, 30, 54) Sticker("thing-rocket", 146, 116, 112)
    Standing("thing-robot", 48, 156, 112) Standing("thing-mouse", 240, 190, 74)
  })
#else
  PieceSheet("../../../props/puzzle-space.png")
#end
