// The five kinds of brick, at their size in the wall and large enough to pick up; and the gap that is next.
// render props/wall-brick.avi 64x76 5
// render props/wall-choice.avi 120x120 5
// render props/wall-gap.png 64x76
#version 3.7;
#include "kit.inc"
#include "castle.inc"

#ifdef (Is_wall_choice)
  SpriteCamera(<0, 2.05, 0>)
  object { WallBrick(frame_number - 1) rotate -12 * y scale 1.42 }
  SoftShadow(5.9, 5)
#else
  SpriteCamera(<0, 1.5, 0>)
#end
#ifdef (Is_wall_brick) WallBrick(frame_number - 1) #end
#ifdef (Is_wall_gap)
  union {
    object { Block(2.7, 2.7, 0.4, 0.19) Plastic(White) finish { emission 0.62 diffuse 0.45 } }
    union {
      Arc(<0, 0.52>, 0.52, 170, -65, 0.2) Rod(<0.22, 0.05, 0>, <0, -0.3, 0>, 0.2) sphere { -0.98 * y, 0.23 }
      scale 0.78 translate <0, 1.38, -0.25> Plastic(Mix(Aqua, Blue, 0.3))
    }
    translate -0.7 * z
  }
#end
