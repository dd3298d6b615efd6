// The drum that the child beats, and what the parade goes past.
// render props/parade-drum.png 176x152
// render props/parade-ring.png 128x128
// render props/parade-star.avi 36x36 2
// render props/parade-house.avi 160x168 4
// render props/parade-lines.png 800x12
// render props/parade-arch.png 232x224
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "instruments.inc"
SpriteCamera(<0, 0, 0>)

// The drum leans towards the child, and the ring lies on its skin.
#declare Lean = transform { rotate -32 * x }
#ifdef (Is_parade_drum)
  union {
    Puck(-1.4 * y, 3, 2.8, 0.1, Blue) Puck(0 * y, 2.85, 0.2, 0.05, White) Rim(0 * y, 3, 0.24, Red) Rim(-2.7 * y, 3, 0.24, Red)
    #for (I, 0, 9) #for (Side, -1, 1, 2) Bar(vrotate(-3.15 * z, 36 * I * y), vrotate(<0, -2.7, -3.15>, (36 * I + 18 * Side) * y), 0.08, Yellow) #end #end
    object { Star(Orange) scale <1.2, 1.2, 0.2> rotate 90 * x translate 0.1 * y }
    Pair(object { Beater(Yellow) scale 1.5 rotate 188 * z rotate -32 * y translate <4, 1.3, 1.9> })
    transform Lean translate 0.75 * y
  }
  object { SoftShadow(8, 4) translate -3.1 * y }
#end
#ifdef (Is_parade_ring) torus { 3, 0.15 Glow(White) transform Lean } #end
#ifdef (Is_parade_star) object { Star((frame_number = 1 ? Grey * 0.6 : Yellow)) scale (frame_number = 1 ? 0.55 : 0.8) transform Upright } #end
#ifdef (Is_parade_lines) #for (I, -5, 4) object { Tile(2, 0.6, White) translate <4 * I + 2, -0.3, 0> } #end #end

#ifdef (Is_parade_house)
  #local Walls = array[4] { Pink, Yellow, Aqua, Lime };
  #local Roof = Pale(Rainbow[mod(frame_number + 2, 5)], 0.35);
  #local Rows = 4 + mod(frame_number, 2);
  union {
    #for (Row, 0, Rows - 1) object { TallBrick(6, 2, 1, Pale(Walls[frame_number - 1], 0.55)) translate Row * y } #end
    #for (Row, 0, 1) object { Course(7 - 2 * Row, 3, Roof) scale <1, 0.75, 0.9> translate (Rows + 0.9 * Row) * y } #end
    Lump(<0, 1, -1>, <1.3, 2, 0.3>, 0.14, Roof) Ball(<0.35, 1, -1.2>, 0.11, Yellow)
    #for (X, -1, 1) #for (Storey, (X = 0), 1)
      #local At = <1.85 * X, Mix(1.3, Rows - 1.1, Storey), -1>;
      Lump(At, <1.25, 1.15, 0.25>, 0.1, White) Lump(At - 0.05 * z, <0.9, 0.8, 0.25>, 0.08, Glass)
    #end #end
    #for (I, -4, 3)
      Cutout(array[3] { <I + 0.15, Rows - 0.1>, <I + 0.5, Rows - 0.7>, <I + 0.85, Rows - 0.1> }, -1.6, 0.1, 0.04, Pale(Rainbow[mod(I + 4, 5)], 0.2))
    #end
    translate -3.7 * y
  }
#end
#ifdef (Is_parade_arch)
  union {
    #for (I, 0, 14) Ball(vrotate(4.9 * x, 180 * I / 14 * z) - 0.3 * mod(I, 2) * z, 0.66, Rainbow[mod(I, 5)]) #end
    #for (I, 1, 4) Pair(Ball(<4.9, -1.05 * I, -0.3 * mod(I, 2)>, 0.66, Rainbow[5 - I])) #end
    Pair(object { Brick(1.6, 1, Yellow) scale <1, 0.6, 1> translate <4.9, -5.4, 0> })
    transform Upright
  }
#end
