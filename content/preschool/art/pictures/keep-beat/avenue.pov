// A road with nothing along it to give away that it stands still: the houses and the lines move.
// render backgrounds/parade-avenue.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "instruments.inc"
#include "scenery.inc"
#include "open-air.inc"
Camera(<0, 0, 0>, 32)

SkyDownTo(170, Rgb(236, 250, 250), Rgb(128, 204, 250))
object { Cloud() scale 0.6 translate Air(190, 34, 40) } object { Cloud() scale 0.45 translate Air(470, 28, 40) }
#for (I, 0, 2) object { Hill(21, 4, Pale(Green, 0.6)) scale 0.7 translate Ground(60 + 260 * I, 160 - 4 * mod(I, 2)) } #end
#macro Strip(Top, Bottom, Height, Colour)
  object { Block(40, Height + 1, Ground(0, Top).z - Ground(0, Bottom).z, Bevel) Plastic(Colour) finish { emission 0.48 diffuse 0.55 specular 0 } translate Ground(320, (Top + Bottom) / 2) - y }
#end
Strip(156, 178, 0.1, Pale(Lime, 0.4)) Strip(178, 196, 0.25, Cream) Strip(196, 276, 0, Pale(Slate, 0.42)) Strip(276, 292, 0.25, Cream)
StuddedGround(290, 490, Lime, 0.15, 0.3)
#for (I, 0, 3) object { Flower(Rainbow[mod(3 * I, 5)], 0.15) scale 0.7 translate Ground(224 + 130 * I, 474) } #end
