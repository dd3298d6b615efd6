// A beach, with two sandcastle towers and the footing for a wall of nine bricks between them.
// render backgrounds/wall-beach.tga 640x480
#version 3.7;
#include "kit.inc"
#include "scenery.inc"
#include "open-air.inc"
#include "castle.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

SkyDownTo(110, Rgb(240, 252, 250), Rgb(132, 208, 250))
#for (Row, 0, 6) #for (X, -18, 18, 3)
  #declare Surf = (Row = 0);
  object {
    Block(3, 0.6, 2, 0.25) translate Ground(320, 182) + <X + 1.5 * mod(Row, 2), -0.3, 2 * Row + 0.35 * Surf * sin(X)>
    Plastic(Pale(Mix(Aqua, Blue, Row / 22), (Surf ? 0.92 : 0.34 + 0.05 * mod(abs(X / 3 + Row), 3)))) finish { emission 0.5 diffuse 0.52 }
  }
#end #end
object { Hill(11, 2, Pale(Green, 0.55)) scale 0.5 translate Air(470, 98, 25) }
StuddedGround(180, 484, Mix(Honey, Yellow, 0.4), 0.56, 0.68)

union {
  #for (X, -4, 4) object { TallBrick(2, 2, 0.5, Sand) scale <1.45, 1, 1.2> translate 2.9 * X * x } #end
  #for (Side, -1, 1, 2) object { Tower(3) translate 14.55 * Side * x no_shadow } #end
  translate Ground(320, 246)
}

union {   // a shell
  #for (Rib, -3, 3) object { Oval(0.7 * y, <0.24, 0.7, 0.2>, Pale(Pink, 0.3 + 0.15 * mod(Rib + 3, 2))) rotate 19 * Rib * z } #end
  rotate <45, -15, 0> translate Ground(250, 304) + 0.1 * y
}
union {   // a bucket and spade
  difference { cone { 0, 0.85, 1.9 * y, 1.15 } cone { 0.2 * y, 0.75, 2 * y, 1.05 } }
  torus { 1.12, 0.13 translate 1.9 * y }
  object { Arc(<0, 0>, 1.2, 180, 360, 0.07) rotate 50 * x translate 1.7 * y Plastic(White) }
  union { Rod(0 * y, 2.2 * y, 0.13) torus { 0.28, 0.1 rotate 90 * x translate 2.5 * y } rotate 18 * z translate 0.6 * y Plastic(Pale(Yellow, 0.15)) }
  Plastic(Pale(Aqua, 0.2)) scale 0.85 translate Ground(606, 326)
}
