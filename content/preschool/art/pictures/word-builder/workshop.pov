// The workshop. The machine has room for four sockets, centred on pixel 374 across and 270 down, and
// its round window at 374, 122. Finished toys stand on the two shelves.
// render backgrounds/word-workshop.tga 640x480
#version 3.7;
#include "kit.inc"
#include "indoors.inc"
Camera(<0, 0, 0>, 32)

#declare Wall = Ground(320, 316).z;
#declare Face = Wall - 3.4;
#declare Body = Mix(Green, Aqua, 0.45);
BrickWall(Wall, Pale(Mix(Yellow, Orange, 0.3), 0.55))
BoardFloor(Wall, Pale(Mix(Honey, Brown, 0.3), 0.22))

#macro Facing(Px, Py, Out) transform Upright translate Air(Px, Py, Face - Out) #end
union { Block(17.8, 7, 3, 0.5) Studs(17, 2, 7) Plastic(Body) translate Air(374, 340, Face) + 1.5 * z }
object { Block(16.8, 5.2, 0.4, 0.19) Plastic(Body * 0.3) finish { specular 0 } translate Air(374, 318, Face) }
object { Plate(16, 1, Yellow) scale <1.04, 1.4, 1.2> translate Air(374, 320, Face - 0.6) }
#for (Side, -1, 1, 2)
  object { Disc(0.5, 4, 0.1) Plastic(Pale(Blue, 0.2)) translate Air(374 + 112 * Side, 204, Face + 1.5) }
  object { Rod(Air(374 + 112 * Side, 128, Face + 1.5), Air(374 + 70 * Side, 128, Face + 1.5), 0.5) Plastic(Pale(Blue, 0.2)) }
#end
object { Block(5, 1.4, 2, 0.2) Plastic(Orange) translate Air(374, 204, Face + 1.2) }
union {
  torus { 3.85, 0.42 rotate 90 * x Plastic(Orange) }
  disc { 0, z, 3.85 pigment { spherical colour_map { [0 Rgb(150, 214, 250)] [0.7 Rgb(240, 252, 255)] } scale 4 } finish { ambient 0 diffuse 0 emission 1 } }
  #for (Lamp, 0, 11) sphere { <3.85, 0, -0.35>, 0.2 rotate 30 * Lamp * z Glow(Pale(Yellow, 0.5)) } #end
  Facing(374, 118, 0)
}
#macro Shelf(Px, Py, Width)
  union {
    object { Block(Width, 0.45, 2, 0.15) translate -0.45 * y }
    #for (Side, -1, 1, 2) object { Slab(array[3] { <-0.9, 0>, <0, -1>, <0, 0> }, 0.4, 0.1) rotate -90 * y translate <Side * (Width / 2 - 0.8), -0.5, 0.9> } #end
    Plastic(Pale(Red, 0.2)) translate Air(Px, Py, Wall - 1)
  }
#end
Shelf(112, 176, 10)
Shelf(588, 186, 4.4)
Shelf(588, 280, 4.4)
