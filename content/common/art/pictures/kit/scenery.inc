// Scenery. Needs kit.inc. Haze runs from 0 (touchable) to about 0.5 (far scenery).

#macro Apple(Colour)
  union {
    object { Disc(1, 1.7, 0.7) Plastic(Colour) }
    object { Stud translate 1.65 * y Plastic(Colour) }
    object { Rod(1.7 * y, <-0.1, 2.35, 0>, 0.11) Plastic(Brown) }
    object { Oval(0.5 * x, <0.5, 0.22, 0.2>, Green) rotate 28 * z translate 2.05 * y }
  }
#end

#macro Tree(Haze)
  #local Widths = array[5] { 6, 8, 8, 8, 6 };
  union {
    #for (Row, 0, 2) object { Round(1.7, BrickHeight, Pale(Mix(Brown, Honey, 0.2), Haze / 2)) translate y * Row * BrickHeight } #end
    #for (Row, 0, 4)
      #local Leaf = Pale(Mix(Green, Lime, Row / 6), Haze);
      object {
        #if (Row = 2) Brick(8, 3, Leaf) #else Course(Widths[Row], 3, Leaf) #end
        #if (Row < 2) rotate 180 * z translate BrickHeight * y clipped_by { plane { -y, 0.001 } } #end
        scale <0.85, 1, 1> translate y * (2.9 + Row * BrickHeight)
      }
    #end
  }
#end

#macro Flower(Colour, Haze)
  union {
    object { Round(1, PlateHeight, Pale(Green, Haze)) }
    object { Rod(0 * y, 1.9 * y, 0.13) Plastic(Pale(Green, Haze)) }
    #for (Side, -1, 1, 2) object { Oval(0.45 * x, <0.45, 0.18, 0.2>, Pale(Green, Haze)) rotate 30 * z translate 0.65 * y scale <Side, 1, 1> } #end
    union {
      #for (Petal, 0, 4) object { Disc(0.38, 0.26, 0.11) translate 0.54 * z rotate 72 * Petal * y Plastic(Pale(Colour, Haze)) } #end
      object { Stud translate 0.24 * y Plastic(Pale(Yellow, Haze)) }
      rotate -70 * x translate <0, 2.05, -0.15>
    }
  }
#end

#macro Cloud()
  union {
    union { Block(6, 1.3, 2, 0.55) Studs(5, 1, 1.3) }
    union { Block(3.2, 1.6, 2, 0.6) Studs(2, 1, 1.6) translate <-0.45, 0.85, 0> }
    Plastic(Pale(Aqua, 0.96)) finish { emission 0.68 diffuse 0.36 } no_shadow
  }
#end

#macro Hill(Width, Rows, Colour)
  union {
    #for (Row, 0, Rows - 1) object { Course(Width - Row * 4, 2, Colour) translate y * Row * BrickHeight } #end
    no_shadow
  }
#end

#macro Fence(Posts, Colour)
  union {
    #for (Post, 0, Posts - 1) object { TallBrick(1, 1, 2.4, Colour) translate 3 * Post * x } #end
    #for (Rail, 0, 1) object { Tile(3 * Posts - 3, 0.5, Colour) translate <1.5 * Posts - 1.5, 0.7 + 0.9 * Rail, 0> } #end
  }
#end
