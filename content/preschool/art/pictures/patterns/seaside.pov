// The crab, calm and then gleeful; the flag that she raises; and a boat.
// render props/wall-crab.avi 100x72 2
// render props/wall-flag.png 80x72
// render props/wall-boat.png 80x80
#version 3.7;
#include "kit.inc"
#include "castle.inc"
SpriteCamera(<0, 1.5, 0>)

#ifdef (Is_wall_crab) object { Crab(frame_number - 1) rotate 8 * x scale 0.95 } #end
#ifdef (Is_wall_flag) Pennant() #end
#ifdef (Is_wall_boat)
  union {
    union { Slab(array[4] { <-1.1, 0.1>, <1.1, 0.1>, <1.6, 0.6>, <-1.6, 0.6> }, 1.1, 0.16) Studs(3, 1, 0.7) Plastic(Pale(Red, 0.2)) }
    object { Rod(0.6 * y, 3.3 * y, 0.07) Plastic(Brown) }
    object { Slab(array[3] { <0.2, 1.2>, <1.45, 1.2>, <0.2, 3.1> }, 0.2, 0.08) Plastic(White) finish { emission 0.55 } }
    object { Slab(array[3] { <-1.15, 1.2>, <-0.2, 1.2>, <-0.2, 2.7> }, 0.2, 0.08) Plastic(Yellow) }
    rotate -12 * y
  }
#end
