// A log cabin on a snowy day, with the puzzle's board on the wall, its box on a shelf and a rug for the pieces.
// render backgrounds/puzzle-cabin.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "indoors.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

#declare Wall = Ground(320, 292).z;
#for (Log, 0, 9) cylinder { -18 * x, 18 * x, 0.95 scale <1, 1, 0.5> translate <0, 0.8 + 1.7 * Log, Wall + 0.5> Plastic(Pale(Mix(Honey, Brown, 0.35), 0.34 + 0.05 * mod(Log, 2))) finish { Calm } } #end
BoardFloor(Wall + 1, Pale(Brown, 0.42))
#for (Ring, 0, 2)
  object {
    Block(22.4 - 0.9 * Ring, 3, 24 - 2.2 * Ring, 1.4) scale <1, 0.04 + 0.015 * Ring, 1> translate Ground(420, 382)
    Plastic((Ring = 1 ? White : Pale(Mix(Aqua, Green, 0.4), 0.3 + 0.2 * Ring))) finish { Calm specular 0 }
  }
#end

// A flat panel of so many pixels, in a rim.
#macro Panel(X, Y, Width, Height, Rim_size, Colour, Inside)
  union {
    #local Half = <Width, Height, 0> / PixelsPerStud / 2;
    box { -Half, Half + 0.1 * z Glow(Inside) }
    #for (Side, -1, 1, 2)
      Lump(<Side * (Half.x + Rim_size / 2), 0, 0>, <Rim_size, 2 * (Half.y + Rim_size), 0.7>, Rim_size / 2.5, Colour)
      Lump(<0, Side * (Half.y + Rim_size / 2), 0>, <2 * (Half.x + Rim_size), Rim_size, 0.7>, Rim_size / 2.5, Colour)
    #end
    no_shadow transform Upright translate Air(X, Y, Wall - 4)
  }
#end
Panel(372, 150, 288, 228, 0.7, Red, Rgb(255, 240, 214))
union { Studs(14, 1, 0) Plastic(Red) no_shadow translate Air(372, 24, Wall - 3.8) }
Panel(120, 166, 144, 114, 0.35, Blue, White)
object { Plate(9, 2, Pale(Red, 0.2)) translate Air(120, 242, Wall - 1) }
Panel(590, 150, 64, 76, 0.3, White, Rgb(150, 190, 236))
union {
  #for (Flake, 0, 11) sphere { <mod(Flake * 1.1, 2.8) - 1.35, 1.6 - 0.24 * Flake, 0>, 0.1 } #end
  sphere { <0.3, -1.25, 0>, 0.62 } sphere { <0.3, -0.4, 0>, 0.42 } Horn(<0.2, -0.42, -0.5>, 0.09, <-0.35, -0.45, -0.5>, 0.02, Orange)
  Lump(<0.3, 0.1, 0>, <0.55, 0.45, 0.5>, 0.05, Slate)
  Plastic(White) finish { emission 0.6 } no_shadow transform Upright translate Air(590, 150, Wall - 5)
}
