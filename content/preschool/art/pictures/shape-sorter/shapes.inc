// Flat shapes in the xy plane, about 3.6 across and centred on the origin, grown all round by Grow.
// In order: circle, square, triangle, rectangle, star, hexagon, oval. Corners stay sharp enough to count.

#macro Polygon(Sides, Radius, Turn, Depth, Edge)
  #local Corners = array[Sides];
  #for (I, 0, Sides - 1) #local Corners[I] = vrotate(Radius * y, (Turn + 360 * I / Sides) * z); #end
  Slab(Corners, Depth, Edge)
#end

#macro FlatShape(Kind, Grow)
  #local Edge = 0.14 + Grow;
  #local Depth = 2 * Edge + 0.1;
  union {
    #switch (Kind)
      #case (0) object { Disc(1.6 + Grow, Depth, Edge) translate -Depth / 2 * y rotate 90 * x } #break
      #case (1) Polygon(4, 1.8, 45, Depth, Edge) #break
      #case (2) object { Polygon(3, 1.92, 0, Depth, Edge) translate -0.35 * y } #break
      #case (3) Slab(array[4] { <-1.7, -0.75>, <1.7, -0.75>, <1.7, 0.75>, <-1.7, 0.75> }, Depth, Edge) #break
      #case (4)
        #for (Point, 0, 4) object { Slab(array[4] { <0, -0.1>, <0.44, 0.6>, <0, 1.75>, <-0.44, 0.6> }, Depth, Edge) rotate 72 * Point * z translate <0, -0.12, -0.001 * Point> } #end
      #break
      #case (5) Polygon(6, 1.62, 30, Depth, Edge) #break
      #case (6) object { Disc(1.1 + Grow, Depth, Edge) translate -Depth / 2 * y rotate 90 * x scale <(1.85 + Grow) / (1.1 + Grow), 1, 1> } #break
    #end
    translate Depth / 2 * z   // its face is at z = 0
  }
#end

#macro ShapeBlock(Kind, Colour)
  union {
    object { FlatShape(Kind, 0) Plastic(Colour) }
    object { FlatShape(Kind, 0) translate <0.05, -0.14, 0.3> Plastic(Colour * 0.55) }
    object { Stud scale 1.3 rotate -90 * x rotate <-12, 10, 0> translate -0.3 * (Kind = 2) * y Plastic(Colour) }
  }
#end

#macro ShapeHole(Kind)
  union {
    object { FlatShape(Kind, 0.24) Plastic(White) finish { emission 0.5 } }
    object {
      FlatShape(Kind, 0.03) translate -0.4 * z no_shadow
      pigment { gradient y colour_map { [0 colour Mix(Ink, Purple, 0.22)] [1 colour Ink * 0.4] } scale 4.4 translate -2.2 * y }
      finish { ambient 0 diffuse 0 emission 1 }
    }
  }
#end

#macro ToyBox(Width, Height)
  union {
    object { Block(Width, Height, 4, 0.35) translate 0.4 * y Plastic(Mix(Aqua, Blue, 0.12)) }
    object { Block(Width + 0.5, 0.7, 4.5, 0.25) Plastic(Red) }
    object { Block(Width + 0.5, 0.6, 4.5, 0.25) translate Height * y Plastic(Red) }
    #for (Side, -1, 1, 2) object { Block(0.6, Height, 0.6, 0.25) translate <Side * (Width / 2 - 0.1), 0.3, -1.9> Plastic(Yellow) } #end
  }
#end

#macro Spring(Height, Turns)
  union {
    #for (Step, 0, Turns * 20 - 1)
      Rod(vrotate(<0.8, Height * Step / Turns / 20, 0>, 18 * Step * y), vrotate(<0.8, Height * (Step + 1) / Turns / 20, 0>, 18 * (Step + 1) * y), 0.14)
    #end
    Plastic(Purple)
  }
#end
