// The way in from the town: a puzzle of four pieces, with the last on its way in.
// render props/door-picture-puzzle.png 128x128
#version 3.7;
#include "kit.inc"
#include "jigsaw.inc"
SpriteCamera(<0, 2.35, 0>)

#declare Colours = array[4] { Red, Yellow, Blue, Green };
union {
  #for (Piece, 0, 3)
    CutPiece(<4, 3, 1>, 1 + mod(Piece, 2), div(Piece, 2))
    union {
      prism { -14, 0, Corners + 1 #for (I, 0, Corners) , <Outline[mod(I, Corners)].x, Outline[mod(I, Corners)].y> #end rotate -90 * x }
      #for (I, 0, Corners - 1) Rod(Outline[I], Outline[mod(I + 1, Corners)], 1.5) #end
      Plastic(Colours[Piece]) translate <-144, 152, 0>
      #if (Piece = 1) rotate -9 * z translate <2, 22, -10> #end
    }
  #end
  scale 0.026 rotate -14 * y translate <-0.1, 0.4, 0>
}
SoftShadow(5.8, 3.6)
