// The pieces of the child's own town, as a sheet: a row for each shape and a column for each colour,
// in the order of scripts/town/blueprints.nog. At this turn and scale, neighbours in a wall are a
// whole number of pixels apart: 24 across and 2 up, or 14 up.
// render props/town-brick.png 480x440
#version 3.7;
#include "kit.inc"
#include "fittings.inc"
SpriteCamera(<0, 0, 0>)

#macro Piece(Shape, Colour)
  union {
    #switch (Shape)
      #case (1) object { Slope(2, 2, Colour) rotate 180 * y } #break
      #case (2) Slope(2, 2, Colour) #break
      #case (3) #case (4)
        union {
          Slab(array[5] { <-0.89, 0.11>, <-0.05, 0.11>, <0.89, 0.95>, <0.89, 1.09>, <-0.89, 1.09> }, 2, Bevel) Studs(2, 2, BrickHeight)
          scale <2 * Shape - 7, 1, 1> Plastic(Colour)
        }
      #break
      #case (5) Brick(2, 2, Colour) object { Window(0) scale <1.05, 0.68, 1> translate <0, 0.08, -1> } #break
      #case (6) Brick(2, 2, Colour) object { Doorway(0, Brown) scale <0.75, 0.45, 0.6> translate -1 * z } #break
      #case (7) Brick(2, 2, Colour) union { Dial(0.8, 0.4, Ink) Dial(0.38, 0.5, White) translate <0, 0.45, -1> } #break
      #case (8) Brick(2, 2, Colour) object { Eye(0) scale 0.5 translate <0, 0.6, -1.03> } #break
      #case (9)
        Round(1, 0.4, White) Painted(Rod(0 * y, 2 * y, 0.11), White)
        Painted(Slab(array[3] { <0.15, 1>, <1.3, 1.5>, <0.15, 2> }, 0.25, 0.1), Colour)
      #break
      #case (10) cone { 0, 1.05, 1.8 * y, 0.2 Plastic(Colour) } sphere { 1.8 * y, 0.26 Plastic(Colour) } #break
      #else Brick(2, 2, Colour)
    #end
  }
#end

#declare Stone = Rgb(150, 156, 184);
#declare Colours = array[12] { Red, Orange, Yellow, Lime, Aqua, Blue, Purple, Pink, Green, Brown, White, Stone };
#for (Shape, 0, 10) #for (Column, 0, 11)
  object {
    Piece(Shape, Colours[Column]) rotate -13.7 * y scale 0.6175
    translate vrotate(<2 * Column - 11, 9.5 - 2 * Shape, 0>, Tilt * x) no_shadow
  }
#end #end
