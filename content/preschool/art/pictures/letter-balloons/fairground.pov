// A wide sky for the balloons, over a fair. The big wheel's legs meet at pixel 530, 334.
// render backgrounds/fairground.tga 640x480
#version 3.7;
#include "kit.inc"
#include "scenery.inc"
#include "fair.inc"
Camera(<0, 0, 0>, 32)

plane {
  z, 10 hollow no_shadow
  pigment {
    gradient y colour_map { [0.05 Rgb(255, 244, 224)] [0.35 Rgb(208, 240, 252)] [1 Rgb(128, 204, 250)] }
    scale 22 translate y * Air(320, 400, 10).y
  }
  finish { ambient 0 diffuse 0 emission 1 }
}
object { Hill(28, 6, Pale(Mix(Aqua, Green, 0.35), 0.72)) scale 0.7 translate Air(250, 384, -6) }
object { Hill(26, 4, Pale(Mix(Lime, Green, 0.55), 0.62)) scale 0.7 translate Air(540, 386, -11) }
object { Hill(22, 5, Pale(Mix(Lime, Green, 0.55), 0.62)) scale 0.7 translate Air(40, 386, -11) }
object { Cloud() scale 0.6 translate Air(330, 262, 0) }
object { Cloud() scale 0.75 translate Air(50, 190, 0) }

#declare Horizon = floor(Ground(320, 376).z);
#for (Z, Horizon - 17, Horizon)
  #declare Cell = union {
    box { <-0.5, -0.4, -0.5>, <0.5, 0, 0.5> }
    object { Stud scale <1, 0.5, 1> no_shadow }
    Plastic(Pale(Mix(Lime, Green, 0.25), 0.34 + 0.012 * (Z - Horizon))) finish { emission 0.42 diffuse 0.6 specular 0.2 }
  }
  #for (X, -16.5, 16.5) object { Cell translate <X, 0, Z> } #end
#end
object { Tent(0.22) scale 0.82 rotate 8 * y translate Ground(366, 402) }
object { Fence(5, White) scale 0.5 translate Ground(170, 386) }
object { Flower(Pink, 0.1) scale 0.7 translate Ground(400, 462) }
object { Flower(White, 0.1) scale 0.6 translate Ground(356, 470) }

#declare Foot = Ground(530, 456);
#declare Hub = Air(530, 334, Foot.z);
object { Plate(8, 3, Pale(Purple, 0.2)) translate Foot }
#for (Side, -1, 1, 2) object { Rod(Foot + <2.9 * Side, 0.4, 0>, Hub, 0.3) Plastic(Pale(Blue, 0.15)) } #end
