// The furniture. Each piece stands 80 pixels below its centre.
// render props/hiding-table/idle.png 200x240 Piece=1
// render props/hiding-table/back.png 200x240 Piece=1
// render props/hiding-chair/idle.png 200x240 Piece=2
// render props/hiding-chair/back.png 200x240 Piece=2
// render props/hiding-bed/idle.png 220x240 Piece=3
// render props/hiding-bed/back.png 220x240 Piece=3
// render props/hiding-box.png 160x240 Piece=4
// render props/hiding-drum.png 160x240 Piece=5
#version 3.7;
#include "kit.inc"
#include "furniture.inc"
SpriteCamera(<0, 4.26, 0>)

#declare Front = defined(Is_idle);
object {
  #switch (Piece)
    #case (1) Table(Front) #break
    #case (2) Chair(Front) #break
    #case (3) Bed(Front) #break
    #case (4) ToyBox() #break
    #case (5) Drum() #break
  #end
  rotate -8 * y
}
