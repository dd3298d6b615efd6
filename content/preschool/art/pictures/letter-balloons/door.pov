// In the town: three lettered balloons, tied to a brick.
// render props/door-letter-balloons.png 128x128
#version 3.7;
#include "kit.inc"
#include "fair.inc"
SpriteCamera(<0, 2.65, 0>)

#declare Pen = 0.24;
#declare Letters = array[3];
#declare Letters[0] = union { Rod(<-0.8, -1, 0>, <0, 1, 0>, Pen) Rod(<0.8, -1, 0>, <0, 1, 0>, Pen) Rod(<-0.5, -0.4, 0>, <0.5, -0.4, 0>, Pen) }
#declare Letters[1] = union {
  Rod(<-0.6, -1, 0>, <-0.6, 1, 0>, Pen) Arc(<0.05, 0.52>, 0.48, -90, 90, Pen) Arc(<0.15, -0.48>, 0.52, -90, 90, Pen)
  #for (Y, -1, 1) Rod(<-0.6, Y, 0>, <0.1, Y, 0>, Pen) #end
}
#declare Letters[2] = Arc(<0.15, 0>, 1, 45, 315, Pen)
#for (I, 0, 2)
  #declare Place = <1.88 * (I - 1), 3.3 + 1.1 * (I = 1), 0.6 * (I = 1)>;
  union {
    Balloon(Rainbow[I])
    object { Letters[I] scale 1.15 translate -1.75 * z Plastic(White) finish { emission 0.6 } }
    scale 0.47 rotate 10 * (1 - I) * z transform Upright translate Place
  }
  object { Rod(Place - vrotate(vrotate(1.45 * y, 10 * (1 - I) * z), Tilt * x), <0, 1, 0>, 0.05) Plastic(White) }
#end
object { Brick(3, 2, Yellow) scale 0.8 rotate -12 * y }
SoftShadow(4.6, 3.4)
