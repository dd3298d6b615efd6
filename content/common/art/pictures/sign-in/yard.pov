// The school yard, where the children's badges hang on a board. The other backgrounds are a wall
// for the keyboard and the grown-ups' board.
// render backgrounds/school-yard.tga 640x480
// render backgrounds/school-wall.tga 640x480
// render backgrounds/school-office.tga 640x480
#version 3.7;
#include "kit.inc"
#include "scenery.inc"

// A framed board that faces the child, between two corners given in pixels.
#macro Board(Left, Top, Right, Bottom, Depth, Frame)
  #local Width = (Right - Left) / PixelsPerStud;
  #local Height = (Bottom - Top) / PixelsPerStud;
  union {
    object { Block(Width, Height, 0.4, 0.15) Plastic(Pale(Honey, 0.86)) finish { emission 0.5 diffuse 0.55 specular 0 } }
    union {
      #for (Side, 0, 1)
        object { Block(Width + 0.6, 0.6, 0.8, 0.2) translate y * (Side * Height - 0.3) }
        object { Block(0.6, Height, 0.8, 0.2) translate x * (Side - 0.5) * Width }
      #end
      Plastic(Frame)
    }
    transform Upright translate Air((Left + Right) / 2, Bottom, Depth) no_shadow
  }
#end

#macro SchoolWall(Colour)
  Camera(<0, 0, 0>, 640 / PixelsPerStud)
  union {
    #for (Row, 0, 15) #for (X, -18, 18, 4)
      object { Block(4, 1.6, 1, Bevel) translate <X + 2 * mod(Row, 2), 1.6 * Row, 0> Plastic(Pale(Colour, 0.6 + 0.04 * mod(abs(X) / 2 + Row * 2, 3))) }
    #end #end
    #for (X, -18, 18, 4) object { Block(4, 0.4, 8, Bevel) translate <X, -0.4, -4> Plastic(Pale(Honey, 0.45)) finish { emission 0.5 diffuse 0.52 } } #end
    translate Ground(320, 444)
  }
#end

#ifdef (Is_school_yard)
  #macro InPond(X, Z, Margin) false #end
  #include "meadow.inc"
  Board(214, 84, 626, 364, -18, Honey)
  #for (Side, 0, 1) object { Block(1, 1.1, 1, Bevel) Plastic(Brown) translate Ground(236 + 368 * Side, 388) } #end
  union {
    #for (N, 0, 6) object { Slope(2, 2, Rainbow[mod(N, 5)]) rotate 90 * y scale <1.5, 1, 1> translate 3 * (N - 3) * x } #end
    translate Air(420, 80, -13) no_shadow
  }
  object { Flower(Pink, 0.1) scale 0.7 translate Ground(420, 400) }
  object { Flower(White, 0.1) scale 0.55 translate Ground(388, 398) }
  object { Flower(Purple, 0.1) scale 0.55 translate Ground(452, 398) }
#end
#ifdef (Is_school_wall) SchoolWall(Yellow) #end
#ifdef (Is_school_office) SchoolWall(Aqua) Board(14, 100, 626, 462, -45, Honey) #end
