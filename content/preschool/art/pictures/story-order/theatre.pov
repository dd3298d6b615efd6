// The theatre and the floor in front, where the pictures lie.
// render backgrounds/tale-theatre.tga 640x480
#version 3.7;
#include "kit.inc"
#include "theatre.inc"
Camera(<0, 0, 0>, 32)

BrickWall(Front + 2, Pale(Mix(Purple, Blue, 0.5), 0.5))
BoardFloor(Front + 2, Pale(Mix(Honey, Brown, 0.25), 0.2))
object { Drape(23, 1, 14, Pale(Mix(Blue, Purple, 0.3), 0.02) * 0.45) translate Air(392, 320, Front + 1.2) }
#for (Column, 0, 5) object { Block(4.2, 1.6, 2, Bevel) Plastic(Purple) translate Air(182 + 84 * Column, 346, Front) } #end
object { Block(25.4, 0.4, 2, 0.18) Plastic(Gold) translate Air(392, 321, Front - 0.1) }
#for (Lamp, 0, 11) sphere { Air(183 + 38 * Lamp, 340, Front - 1), 0.24 Glow(Pale(Yellow, 0.4)) } #end
#for (Side, -1, 1, 2) #for (Row, 0, 11)
  object { Disc(0.62, BrickHeight, Bevel) Plastic((mod(Row, 2) ? Gold : White)) translate Air(392 + 240 * Side, 314, Front - 0.2) + Row * BrickHeight * y }
#end #end
