// A house is built.
// render props/tale-house.avi 208x208 10
#version 3.7;
#include "tale.inc"
#include "house.inc"

#declare Steps = array[10] { 0, 0, 0, 1, 2, 3, 3, 4, 5, 6 }
union {
  #if (frame_number > 3) House(Steps[frame_number - 1])
  #else
    Plate(7, 5, Green)
    #for (Laid, 0, 2 * frame_number - 2) object { Brick(2, 2, Yellow) translate <2 * mod(Laid, 3) - 2, PlateHeight, 2 * div(Laid, 3) - 1> } #end
  #end
  SoftShadow(10, 8)
  scale 0.95 rotate -14 * y translate <0, 0.1, 0.6>
}
