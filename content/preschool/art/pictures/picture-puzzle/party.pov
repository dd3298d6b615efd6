// render props/puzzle-party.png 288x228
// render props/puzzle-party-pieces.png 960x640
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "jigsaw.inc"
#include "collage.inc"

#ifdef (Is_puzzle_party)
  Frame(union {
    Band(-2, 164, Pale(Purple, 0.6), Pale(Pink, 0.7)) Band(160, 230, Pale(Aqua, 0.6), Pale(Aqua, 0.2))
    #for (Flag, 0, 4) Behind(Cutout(array[3] { <-1, 0>, <0, -2.4>, <1, 0> }, 0, 0.3, 0.1, Rainbow[Flag]), 96 + 24 * Flag, 6 + 12 * sin(pi * Flag / 4), 11) #end
    Sticker("thing-balloon", 42, 46, 88) Sticker("thing-hat", 244, 58, 64) Standing("thing-bear", 46, 130, 92) Standing("thing-cat", 244, 124, 96)
    Standing("thing-cake", 144, 116, 112) Sticker("thing-watermelon", 50, 200, 62) Standing("thing-pizza", 144, 200, 54) Standing("thing-cup", 240, 198, 54)
  })
#else
  PieceSheet("../../../props/puzzle-party.png")
#end
