// An autumn glade: a high branch for the bird, and a den at the foot of the tree for the bear.
// render backgrounds/autumn-glade.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "open-air.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

SkyDownTo(290, Rgb(255, 244, 220), Rgb(140, 208, 250))
#macro Peak(Rows)
  union { #for (Row, 0, Rows - 1) object { Course(5 + 2 * (Rows - 1 - Row), 2, (Row > Rows - 3 ? White : Pale(Mix(Blue, Purple, 0.4), 0.68))) finish { emission 0.55 diffuse 0.45 } translate Row * BrickHeight * y } #end no_shadow }
#end
object { Peak(9) scale 0.65 translate Air(130, 292, 12) } object { Peak(6) scale 0.65 translate Air(330, 292, 9) }
object { Cloud() scale 0.6 translate Air(200, 70, 30) }
StuddedGround(284, 490, Mix(Lime, Honey, 0.35), 0.15, 0.4)

#macro Crown(Width, Rows, Haze)
  union { #for (Row, 0, Rows - 1) object { Course(Width - 2 * Row, 3, Pale(Mix(Orange, Yellow, Row / 5), Haze)) translate Row * BrickHeight * y } #end }
#end
#for (I, 0, 2)
  union { Puck(y, 0.5, 2, 0.1, Pale(Brown, 0.4)) object { Crown(7, 2, 0.4) translate 2 * y } object { Brick(3, 2, Pale(Yellow, 0.4)) translate 4.4 * y } scale 0.55 translate Ground(30 + 180 * I, 292) }
#end

#declare Foot = Ground(590, 345);
#declare Bark = Pale(Brown, 0.22);
#for (Row, 0, 13) Puck(Foot + (0.6 + 1.2 * Row) * y, 1.6, 1.2, 0.15, Pale(Bark, 0.06 * mod(Row, 2))) #end
Horn(Air(580, 170, Foot.z), 0.6, Air(520, 152, Foot.z), 0.5, Bark) Horn(Air(520, 152, Foot.z), 0.5, Air(372, 152, Foot.z), 0.32, Bark)
#for (I, 0, 3) object { Oval(0.7 * x, <0.7, 0.34, 0.15>, Mix(Orange, Yellow, 0.3 * I)) rotate (150 + 42 * I) * z translate Air(374 + 8 * I, 154, Foot.z - 0.4) } #end
#for (Row, 0, 2) object { Course(15 - 3 * Row, 4, Pale(Mix(Yellow, Orange, 0.8 - 0.3 * Row), 0.15)) rotate 180 * z translate Air(570, 22 * Row - 4, Foot.z) no_shadow } #end

union {   // the den
  #for (I, 0, 8) object { Lump(4.3 * x, <1.6, 1.75, 2.4>, 0.45, Pale(Grey, 0.1 + 0.15 * mod(I, 2))) rotate 22.5 * I * z } #end
  Coin(0.6 * z, 4, 0.4, Mix(Slate, Ink, 0.3))
  scale <1.1, 1.25, 1> translate Ground(520, 392)
}
#for (I, 0, 8) object { Oval(<0, 0.15, 0>, <0.5, 0.1, 0.6>, Pale(Mix(Red, Yellow, 0.2 + 0.3 * mod(I, 3)), 0.15)) rotate 50 * I * y translate Ground(190 + 52 * I, 452 + 8 * mod(I * 2, 3)) } #end
