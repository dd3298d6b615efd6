// render props/puzzle-jungle.png 288x228
// render props/puzzle-jungle-pieces.png 960x640
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "jigsaw.inc"
#include "collage.inc"

#ifdef (Is_puzzle_jungle)
  Frame(union {
    Band(-2, 124, Rgb(255, 226, 130), Rgb(240, 250, 200)) Band(120, 230, Pale(Lime, 0.55), Pale(Honey, 0.2))
    Behind(Hill(40, 5, Pale(Green, 0.45)), 150, 122, 7) Behind(Tree(0.1), 250, 130, 14) Behind(Bar(-5 * x, 5 * x, 0.5, Brown), 40, 82, 10)
    Sticker("thing-monkey", 50, 44, 84) Sticker("thing-butterfly", 146, 34, 62) Sticker("thing-banana", 248, 36, 54)
    Sticker("thing-snake", 46, 122, 76) Standing("thing-tiger", 140, 124, 108) Sticker("thing-elephant", 236, 176, 108) Shade(242, 206, 96)
    Sticker("thing-caterpillar", 50, 200, 78) Standing("thing-bug", 144, 203, 50)
  })
#else
  PieceSheet("../../../props/puzzle-jungle.png")
#end
