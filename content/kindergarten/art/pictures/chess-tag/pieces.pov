// A team's frames are its pawn, knight, bishop, rook, queen and king.
// render characters/chess-white.avi 52x84 6 Team=1
// render characters/chess-purple.avi 52x84 6 Team=2
// render props/chess-mark/dot.png 44x44
// render props/chess-mark/diamond.png 44x44
// render props/chess-mark/ring.png 56x56
// render props/chess-players/one.png 88x88
// render props/chess-players/two.png 88x88
// render props/door-chess-tag.png 176x176
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "../cast/critter.inc"
#include "pieces.inc"

#ifdef (Team) SpriteCamera(1.5 * y) SoftShadow(2.6, 2.4) ChessPiece(frame_number, Team) #end
#ifdef (Is_dot) SpriteCamera(<0, 0, 0>) union { Coin(<0, 0, 0>, 0.58, 0.3, Green) Hoop(<0, 0, 0>, 0.6, 0.09, White) transform Upright } #end
#ifdef (Is_diamond) SpriteCamera(<0, 0, 0>) union { Lump(<0, 0, 0>, <1.15, 1.15, 0.3>, 0.12, White) Lump(-0.1 * z, <0.9, 0.9, 0.3>, 0.1, Orange) rotate 45 * z transform Upright } #end
#ifdef (Is_ring) SpriteCamera(<0, 0, 0>) object { Hoop(<0, 0, 0>, 1.16, 0.16, White) finish { emission 0.7 } transform Upright } #end
#ifdef (Is_one) SpriteCamera(1.9 * y) object { Critter(Orange, Blue, CatEars, 0, 0) scale 1.3 } #end
#ifdef (Is_two)
  SpriteCamera(1.5 * y)
  object { Critter(Orange, Blue, CatEars, 0, 0) translate -1.03 * x } object { Critter(Pale(Grey, 0.35), Purple, BearEars, 0, 0) translate 1.03 * x }
#end
#ifdef (Is_door_chess_tag)
  SpriteCamera(3.1 * y) SoftShadow(8.8, 7)
  #for (X, -1, 1) #for (Z, -1, 1) Lump(<2.4 * X, 0.3, 2 * Z>, <2.4, 0.6, 2>, Bevel, (mod(X + Z + 2, 2) ? Cream : Pale(Green, 0.3))) #end #end
  object { ChessPiece(6, 2) scale 1.7 translate <0.9, 0.6, 1.6> }
  object { ChessPiece(2, 1) scale <-1.55, 1.55, 1.55> translate <-2.1, 0.6, -1> }
  object { ChessPiece(1, 1) scale 1.3 translate <2.5, 0.6, -1.8> }
#end
