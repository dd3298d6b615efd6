// The meadow: sky, hills, a studded lawn and a path. Needs kit.inc and scenery.inc.
// Define InPond(X, Z, Margin) first: the lawn leaves a hole there, with a bank round it.
Camera(<0, 0, 0>, 640 / PixelsPerStud)

plane {
  z, 60 hollow no_shadow
  pigment {
    gradient y colour_map { [0.15 Rgb(240, 252, 250)] [1 Rgb(132, 208, 250)] }
    scale 8.2 translate y * Air(320, 150, 60).y
  }
  finish { ambient 0 diffuse 0 emission 1 }
}
object { Hill(26, 5, Pale(Mix(Aqua, Green, 0.35), 0.7)) scale 0.7 translate Air(370, 160, 36) }
object { Hill(27, 4, Pale(Mix(Lime, Green, 0.55), 0.58)) scale 0.7 translate Air(125, 156, 31) }
object { Hill(23, 3, Pale(Mix(Lime, Green, 0.55), 0.58)) scale 0.7 translate Air(570, 150, 31) }
object { Fence(7, White) scale 0.55 translate Ground(285, 145) }

#declare Grass = Mix(Lime, Green, 0.25);
#declare Sand = Pale(Mix(Honey, Yellow, 0.4), 0.64);
#declare Horizon = Ground(320, 140).z;
#declare PathEdge = floor(Ground(320, 408).z);
#declare BankCell = Plate(1, 1, Sand)
#for (Z, PathEdge + 0.5, Horizon + 1)
  #declare GrassCell = union {   // low, shadowless studs that pale with distance keep the ground calm
    box { <-0.5, -0.4, -0.5>, <0.5, 0, 0.5> }
    object { Stud scale <1, 0.5, 1> no_shadow }
    Plastic(Pale(Grass, 0.14 + 0.22 * (Z - PathEdge) / (Horizon - PathEdge))) finish { emission 0.42 diffuse 0.6 specular 0.2 }
  }
  #for (X, -16.5, 16.5)
    #if (!InPond(X, Z, 1.1)) object { GrassCell translate <X, 0, Z> }
    #elseif (!InPond(X, Z, 0)) object { BankCell translate <X, -0.2, Z> }
    #end
  #end
#end
#for (Row, 0, 2) #for (X, -18, 18, 4)
  object { Block(4, PlateHeight, 4, Bevel) Plastic(Sand) finish { emission 0.52 diffuse 0.52 } translate <X + 2 * mod(Row, 2), -0.3, PathEdge - 2 - 4 * Row> }
#end #end
