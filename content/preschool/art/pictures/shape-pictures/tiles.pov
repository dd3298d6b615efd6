// The game tints the tiles. A gap has a chalk line in its first eight frames, and none in the rest.
// render props/shape-tile.avi 128x120 8
// render props/shape-gap.avi 128x120 16
// render props/shape-face.avi 96x64 4
// render props/door-shape-pictures.png 128x128
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "tiles.inc"

#ifdef (Is_shape_tile) SpriteCamera(<0, 0, 0>) object { ShapeTile(frame_number - 1, <1, 1, 1>) transform Upright } #end
#ifdef (Is_shape_gap)
  SpriteCamera(<0, 0, 0>)
  union {
    #if (frame_number <= 8)
      object { TileSlab(frame_number - 1, 0.02) Glow(Rgb(104, 132, 176)) } ChalkLine(frame_number - 1)
    #else
      object { TileSlab(frame_number - 9, 0.02) scale 1.03 Glow(Rgb(190, 208, 232)) }
    #end
    transform Upright
  }
#end
#ifdef (Is_shape_face)   // awake and laughing, then the same with a beak
  SpriteCamera(<0, 0, 0>)
  union {
    Pair(union { object { Eye(mod(frame_number - 1, 2)) scale 0.45 translate <0.55, 0.3, 0> } Oval(<0.95, -0.45, 0>, <0.26, 0.18, 0.08>, Pink) })
    #if (frame_number <= 2) Smile(-0.55 * y, 0.5) #else Horn(<-1.45, -0.2, 0.3>, 0.38, <-2.3, -0.3, 0.3>, 0.05, Orange) #end
    transform Upright
  }
#end
#ifdef (Is_door_shape_pictures)
  SpriteCamera(<0, 2.35, 0>)
  union {
    Lump(<0, 3, 0>, <5.2, 4.6, 0.5>, 0.2, Honey) Lump(<0, 3, -0.1>, <4.6, 4, 0.5>, 0.1, Rgb(56, 76, 124))
    Pair(Bar(<1.7, 1, 0>, <2, 0.1, -0.3>, 0.2, Brown))
    union {
      object { ShapeTile(3, Red) translate <-3, 0, 0> } object { ShapeTile(3, Orange) translate <3, 0, 0> } object { ShapeTile(4, Aqua) translate 3 * y }
      Pair(object { ShapeTile(0, Yellow) translate <3.3, -2.8, -0.6> })
      scale 0.34 translate <0, 3.05, -0.5>
    }
    rotate -12 * y
  }
  SoftShadow(6, 3.6)
#end
