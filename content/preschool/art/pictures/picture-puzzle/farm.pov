// render props/puzzle-farm.png 288x228
// render props/puzzle-farm-pieces.png 960x640
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "jigsaw.inc"
#include "collage.inc"

#ifdef (Is_puzzle_farm)
  Frame(union {
    Band(-2, 112, Rgb(110, 196, 250), Rgb(226, 248, 250)) Band(110, 230, Pale(Lime, 0.3), Mix(Lime, Green, 0.4))
    Behind(Hill(26, 4, Pale(Green, 0.5)), 130, 110, 7) Behind(Fence(13, White), 0, 122, 8) Behind(Cloud(), 120, 26, 9)
    #for (Bloom, 0, 2) Behind(Flower(Rainbow[2 * Bloom - (Bloom = 1)], 0), 118 + 27 * Bloom, 226, 14) #end
    Sticker("thing-sun", 38, 34, 68) Sticker("thing-bee", 162, 42, 54) Standing("thing-house", 240, 76, 104) Standing("thing-tree", 42, 108, 84)
    Sticker("thing-pig", 146, 128, 112) Shade(146, 156, 100) Standing("thing-hen", 50, 186, 80) Standing("thing-duck", 242, 186, 76)
  })
#else
  PieceSheet("../../../props/puzzle-farm.png")
#end
