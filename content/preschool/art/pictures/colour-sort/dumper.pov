// A frame of the truck for each colour, and three of the brick.
// render props/dumper.avi 148x104 8
// render props/dumper-wheel.png 40x40
// render props/dumper-brick.avi 84x76 24
// render props/dumper-block.png 32x24
// render props/dumper-cone.png 64x76
// render props/dumper-roller.png 24x24
// render props/door-colour-sort.png 128x128
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "dumper.inc"

#ifdef (Is_dumper) SpriteCamera(<0, 2.4, 0>) Dumper(Paintwork[frame_number - 1]) #end
#ifdef (Is_dumper_wheel) SpriteCamera(<0, 0, 0>) object { DumperWheel() transform Upright } #end
#ifdef (Is_dumper_roller) SpriteCamera(<0, 0, 0>) object { DumperWheel() scale 0.6 transform Upright } #end
#ifdef (Is_dumper_brick)
  SpriteCamera(<0, 1.2, 0>)
  object { Cargo(mod(frame_number - 1, 3), Paintwork[div(frame_number - 1, 3)]) scale 1.4 }
#end
#ifdef (Is_dumper_block) SpriteCamera(<0, 0.45, 0>) object { Brick(2, 1, White) scale 0.68 } #end
#ifdef (Is_dumper_cone)
  SpriteCamera(<0, 1.5, 0>)
  union {
    Lump(<0, 0.15, 0>, <2.3, 0.3, 2.3>, 0.12, Orange) Horn(0.3 * y, 0.01, 2.9 * y, 0.22, Orange)
    cone { 0.3 * y, 0.9, 2.9 * y, 0.22 Plastic(Orange) } cone { 1.3 * y, 0.66, 2 * y, 0.48 Plastic(White) }
  }
#end
#ifdef (Is_door_colour_sort)
  SpriteCamera(<0, 2.35, 0>)
  union {
    Dumper(Red)
    #for (Axle, 0, 1) object { DumperWheel() translate <-1.9 + 3.9 * Axle, 0.86, -1.2> } #end
    #for (Load, 0, 2) object { Cargo(0, Red) scale 0.7 rotate 14 * (Load - 1) * z translate <-2.3 + 0.9 * Load, 3.2 + 1.3 * mod(Load, 2), 0> } #end
    rotate -14 * y scale 0.82
  }
  SoftShadow(6.3, 4.2)
#end
