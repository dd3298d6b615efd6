// render props/puzzle-town.png 288x228
// render props/puzzle-town-pieces.png 960x640
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "jigsaw.inc"
#include "collage.inc"

#ifdef (Is_puzzle_town)
  Frame(union {
    Band(-2, 112, Rgb(110, 196, 250), Rgb(226, 248, 250)) Band(110, 142, Pale(Lime, 0.2), Lime) Band(140, 230, Pale(Grey, 0.4), Grey)
    #for (Dash, 0, 5) Behind(Lump(<0, 0, 0>, <3, 0.5, 0.2>, 0.1, White), 20 + 50 * Dash, 176, 9) #end
    Sticker("thing-helicopter", 48, 34, 76) Sticker("thing-rainbow", 146, 42, 92) Sticker("thing-sun", 248, 32, 62)
    Standing("thing-house", 44, 108, 76) Standing("thing-tree", 248, 106, 78) Sticker("thing-bus", 146, 130, 112)
    Sticker("thing-car", 50, 196, 80) Sticker("thing-motorcycle", 146, 200, 68) Sticker("thing-truck", 240, 194, 82)
  })
#else
  PieceSheet("../../../props/puzzle-town.png")
#end
