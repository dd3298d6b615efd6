// The street where the bus stops: houses, the road, and a pavement to wait on.
// render backgrounds/bus-street.tga 640x480
#version 3.7;
#include "kit.inc"
#include "scenery.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

plane {
  z, 40 hollow no_shadow
  pigment {
    gradient y colour_map { [0.15 Rgb(240, 252, 250)] [1 Rgb(132, 208, 250)] }
    scale 14 translate y * Air(320, 250, 40).y
  }
  finish { ambient 0 diffuse 0 emission 1 }
}

#macro TownHouse(Rows, Walls, Roof)
  union {
    #for (Row, 0, Rows - 1) object { Block(7, BrickHeight, 3, Bevel) translate Row * BrickHeight * y Plastic(Pale(Walls, 0.62)) } #end
    #for (Row, 0, 1) object { Course(8 - 3 * Row, 3, Pale(Roof, 0.5)) scale <0.94, 1, 1> translate (Rows + Row) * BrickHeight * y } #end
    #for (Floor, 0, div(Rows, 3) - 1) #for (Side, -1, 1, 2)
      union {
        #if (Floor = 0 & Side < 0)
          object { Block(1.8, 2.9, 0.4, 0.18) Plastic(Pale(Roof, 0.4)) } sphere { <0.5, 1.4, -0.25>, 0.15 Plastic(White) }
        #else
          object { Block(2, 2, 0.3, 0.12) translate y Plastic(White) }
          #for (Pane, 0, 3) object { Block(0.72, 0.72, 0.3, 0.06) translate <0.84 * mod(Pane, 2) - 0.42, 1.22 + 0.84 * div(Pane, 2), -0.05> Plastic(Pale(Aqua, 0.5)) } #end
        #end
        translate <1.6 * Side, 3.4 * Floor, -1.5>
      }
    #end #end
    no_shadow scale 0.72
  }
#end
object { TownHouse(7, Yellow, Orange) translate Ground(52, 240) }
object { TownHouse(6, Lime, Blue) translate Ground(245, 240) }
object { TownHouse(7, Pink, Purple) translate Ground(352, 240) }
object { TownHouse(6, Honey, Green) translate Ground(459, 240) }
object { TownHouse(6, Purple, Pink) translate Ground(612, 240) }
object { Tree(0.42) scale 0.62 translate Ground(148, 242) }
object { Tree(0.5) scale 0.5 translate Ground(536, 232) }
object { Cloud() scale 0.7 translate Air(190, 50, 30) }
object { Cloud() scale 0.55 translate Air(470, 36, 30) }

#declare Paving = Pale(Mix(Honey, Yellow, 0.4), 0.64);
#macro Flat() finish { emission 0.5 diffuse 0.52 specular 0.2 } #end
#declare FarKerb = Ground(0, 262).z;
#declare NearKerb = Ground(0, 352).z;
#for (X, -18, 18, 2) object { Plate(2, 6, Pale(Mix(Lime, Green, 0.25), 0.35)) translate <X, -0.4, FarKerb + 3> } #end
box { <-20, -1, NearKerb>, <20, -0.4, FarKerb> Plastic(Rgb(158, 166, 196)) Flat() }
#for (X, -15, 15, 5) object { Tile(2.6, 0.8, White) translate <X, -0.7, Mix(FarKerb, NearKerb, 0.38)> } #end
#for (X, -18, 18, 4)
  object { Plate(4, 1, White) translate <X, -0.3, NearKerb - 0.5> }
  #for (Row, 0, 4) object { Block(4, PlateHeight, 4, Bevel) Plastic(Paving) Flat() translate <X + 2 * mod(Row, 2), -0.4, NearKerb - 3 - 4 * Row> } #end
#end
