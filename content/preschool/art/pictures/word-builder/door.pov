// In the town: three letter bricks, stacked.
// render props/door-word-builder.png 128x128
#version 3.7;
#include "kit.inc"
#include "machine.inc"
SpriteCamera(<0, 2.3, 0>)

#declare Pen = 0.24;
#macro Lettered(Colour, Letter)
  union {
    LetterBrick(Colour)
    union {
      #switch (Letter)
        #case (1) Arc(<0, 0>, 0.8, 0, 360, Pen) Rod(<0.8, -0.8, 0>, <0.8, 0.8, 0>, Pen) #break
        #case (2) Arc(<0, -0.3>, 0.72, 0, 360, Pen) Rod(<-0.72, -1, 0>, <-0.72, 1.25, 0>, Pen) #break
        #case (3) Arc(<0.1, 0>, 0.8, 45, 315, Pen) Arc(<0.1, 0>, 0.8, 90, 270, Pen) #break
      #end
      translate <0, 1.8, -0.78> Plastic(White) finish { emission 0.55 }
    }
    scale <0.64, 0.64, 1>
  }
#end
union {
  object { Lettered(Red, 1) translate 2.37 * y }
  object { Lettered(Blue, 2) translate -1.32 * x }
  object { Lettered(Green, 3) translate 1.32 * x }
  SoftShadow(6.4, 3.8)
  rotate -12 * y
}
