// A burst of stars and little bricks from the centre of the frame.
// render props/confetti.avi 336x384 20
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 0, 0>)

#declare Dice = seed(7);
#declare Time = frame_number / final_frame;
#declare Pieces = 30;
#for (Piece, 0, Pieces - 1)
  #declare Reach = (3.2 + 4 * rand(Dice)) * (1 - pow(1 - Time, 4));
  #declare Spin = <rand(Dice), rand(Dice), rand(Dice)> - 0.5;
  #declare Size = min(1, 0.3 + 5 * Time, 3.5 * (1 - Time));
  #if (Size > 0)
    object {
      #if (mod(Piece, 2)) Star(Yellow) scale 0.8 rotate Spin * <70, 70, 600> * Time
      #else Brick(2, 1, Rainbow[mod(Piece, 5)]) translate -0.6 * y scale 0.5 rotate Spin * 700 * (Time + 0.2)
      #end
      scale Size translate vrotate(Reach * x, 360 * Piece / Pieces * z) + <0, 2.4 * Time - 4 * Time * Time, -Piece / 4>
      transform Upright no_shadow
    }
  #end
#end
