// What a badge's animal is mounted on. Shape and colour both tell two of one animal apart.
// render props/badge-backing.avi 104x104 5
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 0, 0>)

#macro Polygon(Sides, Radius, Rounding)
  #local Corners = array[Sides];
  #for (N, 0, Sides - 1) #local Corners[N] = vrotate((Radius - Rounding) * x, (N + 0.5) * 360 / Sides * z); #end
  union {
    Slab(Corners, 2 * Rounding, Rounding) scale <1, 1, 0.3>
  }
#end
#macro Petals(Count, Size) union { sphere { 0, 2.5 - Size / 2 } #for (N, 1, Count) sphere { vrotate((2.5 - Size) * y, N * 360 / Count * z), Size } #end scale <1, 1, 0.12> } #end

#switch (frame_number)
  #case (1) #declare Shape = Polygon(32, 2.5, 0.4) #declare Colour = Aqua; #break
  #case (2) #declare Shape = Polygon(4, 3, 0.8) #declare Colour = Lime; #break
  #case (3) #declare Shape = Petals(8, 0.85) #declare Colour = Pink; #break
  #case (4) #declare Shape = object { Polygon(6, 2.55, 0.4) } #declare Colour = Pale(Purple, 0.2); #break
  #else #declare Shape = union { Polygon(4, 2.55, 0.3) object { Polygon(4, 2.55, 0.3) rotate 45 * z } } #declare Colour = Blue;
#end
union {
  object { Shape Plastic(White) finish { emission 0.5 } }
  object { Shape scale 0.9 translate -0.2 * z Plastic(Colour) }
  transform Upright no_shadow
}
