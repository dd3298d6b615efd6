// The flat shapes, in the order and at the sizes of shape-designs.nog. Needs kit.inc.

// An anticlockwise outline, in pixels from the middle of the shape's box.
#macro TileOutline(Kind)
  #switch (Kind)
    #case (0) #local Points = array[40]; #for (I, 0, 39) #local Points[I] = <40 * cos(I * pi / 20), 40 * sin(I * pi / 20)>; #end #break
    #case (1) #local Points = array[4] { <-44, -44>, <44, -44>, <44, 44>, <-44, 44> }; #break
    #case (2) #local Points = array[3] { <-60, -45>, <60, -45>, <0, 45> }; #break
    #case (3) #local Points = array[4] { <-60, -30>, <60, -30>, <60, 30>, <-60, 30> }; #break
    #case (4) #local Points = array[25]; #for (I, 0, 24) #local Points[I] = <60 * cos(I * pi / 24), 60 * sin(I * pi / 24) - 30>; #end #break
    #case (5) #local Points = array[4] { <-60, -26>, <60, -26>, <36, 26>, <-36, 26> }; #break
    #case (6) #local Points = array[4] { <0, -56>, <34, 0>, <0, 56>, <-34, 0> }; #break
    #case (7) #local Points = array[40]; #for (I, 0, 39) #local Points[I] = <60 * cos(I * pi / 20), 40 * sin(I * pi / 20)>; #end #break
  #end
  Points
#end

// Rounding grows a slab, so the outline first shrinks by as much.
#macro TileSlab(Kind, Radius)
  #local Points = TileOutline(Kind);
  #local Half = <0, 0>;
  #for (I, 0, dimension_size(Points, 1) - 1) #local Half = <max(Half.x, Points[I].x), max(Half.y, Points[I].y)>; #end
  #for (I, 0, dimension_size(Points, 1) - 1) #local Points[I] = Points[I] * (1 / PixelsPerStud - Radius / Half); #end
  Slab(Points, 2 * Radius + 0.1, Radius)
#end

#macro ShapeTile(Kind, Colour)
  union {
    object { TileSlab(Kind, 0.22) Plastic(Colour * 0.68) }
    object { TileSlab(Kind, 0.22) scale <0.84, 0.82, 1> translate <0, -0.12 * (Kind = 2), -0.16> }
    #if (Kind = 0) #for (Mark, 0, 5) sphere { <0, 1.8, -0.25>, 0.13 rotate 60 * Mark * z } #end #end   // to show a wheel turning
    Plastic(Colour)
  }
#end

#macro ChalkLine(Kind)
  #local Points = TileOutline(Kind);
  #local Count = dimension_size(Points, 1);
  union {
    #for (I, 0, Count - 1) Rod(Points[I] * <1, 1, 0> * 0.97, Points[mod(I + 1, Count)] * <1, 1, 0> * 0.97, 1.7) #end
    scale 1 / PixelsPerStud translate -0.3 * z Glow(White)
  }
#end
