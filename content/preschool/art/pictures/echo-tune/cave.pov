// A crystal cave, with a root across its roof for the bats to hang from.
// render backgrounds/crystal-cave.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "open-air.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

#declare Rock = Rgb(78, 84, 168);
#declare Wall = Ground(0, 330).z;
#declare Chance = seed(4);
box { <-18, -1, Wall + 0.8>, <18, 24, Wall + 1> Plastic(Rock * 0.5) }
#for (Row, 0, 11) #for (X, -18, 18, 4)
  #local At = <X + 2 * mod(Row, 2), 0.8 + 1.6 * Row, Wall + 0.5 - 0.3 * rand(Chance)>;
  object { Lump(At, <4, 1.6, 1>, 0.3, Mix(Rgb(84, 132, 196), Rock * 0.6, min(1, vlength((At - <3, 2, 0>) * <0.05, 0.065, 0>) + 0.12 * rand(Chance)))) finish { specular 0.1 emission 0.45 diffuse 0.45 } }
#end #end
StuddedGround(326, 490, Rgb(60, 160, 156), 0.12, 0)

#for (I, 0, 12)
  union {
    #for (Ring, 0, 1 + mod(I * 2, 3) + 3 * (abs(I - 6) > 4)) Puck(-0.7 * Ring * y, 1.45 * pow(0.76, Ring), 0.7, 0.18, Pale(Rock, 0.22)) #end
    translate Air(8 + 52 * I, 2, Wall - 1.6)
  }
#end
Bar(Air(-10, 84, Wall - 1), Air(650, 84, Wall - 1), 0.2, Pale(Brown, 0.2))
#for (I, 0, 11) object { Oval(0.4 * x, <0.42, 0.2, 0.1>, Pale(Green, 0.2)) rotate (40 + 95 * mod(I, 2)) * z translate Air(20 + 55 * I, 83, Wall - 1.2) } #end

#macro Crystals(Colour)
  union {
    #for (I, -2, 2)
      #local Tall = 2.8 - 0.65 * abs(I);
      intersection {
        #for (Side, 0, 5) plane { x, 0.42 rotate (60 * Side + 10) * y } plane { <1, 0.7, 0>, 0 translate Tall * y rotate (60 * Side + 10) * y } #end
        plane { -y, 0 } bounded_by { box { <-0.6, 0, -0.6>, <0.6, Tall, 0.6> } }
        rotate -20 * I * z translate <0.25 * I, 0, -0.2 * abs(I)>
      }
    #end
    Plastic(Pale(Colour, 0.25)) finish { emission 0.55 diffuse 0.55 }
  }
#end
#for (Side, 0, 1)
  #local Ledge = Air(50 + 548 * Side, 226 + 4 * Side, Wall - 1);
  Lump(Ledge - 0.4 * y, <5.4, 0.8, 2.4>, 0.3, Pale(Rock, 0.2)) object { Crystals((Side ? Aqua : Pink)) translate Ledge }
#end
object { Crystals(Aqua) scale 0.55 translate Ground(200, 474) } object { Crystals(Yellow) scale 0.45 translate Ground(420, 478) } object { Crystals(Pink) scale 0.55 translate Ground(604, 476) }
#for (I, 0, 17) sphere { Air(110 + 430 * rand(Chance), 170 + 110 * rand(Chance), Wall - 0.5), 0.06 + 0.06 * rand(Chance) Glow(Pale(Aqua, 0.6)) no_shadow } #end
