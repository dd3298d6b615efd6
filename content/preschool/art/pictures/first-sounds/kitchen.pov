// A kitchen, with clear floor for the creature behind a long table.
// render backgrounds/kitchen.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

#declare Wall = Ground(320, 236).z;
#declare Mint = Pale(Mix(Aqua, Green, 0.3), 0.62);
#for (Row, 0, 11) #for (X, -18, 18, 3)
  Lump(<X + 1.5 * mod(Row, 2), 0.6 + 1.2 * Row, Wall + 0.5>, <3, 1.2, 1>, 0.08, (Row < 3 ? Mint : Row = 3 ? White : Pale(Yellow, 0.68)))
#end #end
#for (X, -6, 6) #for (Z, 0, 13)
  object { Lump(<3 * X, -0.2, Wall - 1.5 - 3 * Z>, <3, 0.4, 3>, 0.08, (mod(X + Z + 6, 2) ? White : Pale(Aqua, 0.62))) }
#end #end

union {   // cupboards, with a window over them
  Lump(<0, 1.9, -1.2>, <9, 3.8, 2.4>, 0.12, Pale(Pink, 0.45)) Lump(<0, 4, -1.4>, <9.4, 0.45, 2.9>, 0.15, White)
  #for (I, -1, 1) Lump(<2.9 * I, 1.9, -2.4>, <2.5, 3, 0.3>, 0.12, Pale(Pink, 0.62)) Coin(<2.9 * I, 2.7, -2.6>, 0.28, 0.4, White) #end
  Studded(<3.4, 8.8, 0>, <5.4, 4.6, 0.9>, 0.12, White)
  #for (I, 0, 3) Lump(<2.2 + 2.4 * mod(I, 2), 7.8 + 2 * div(I, 2), -0.4>, <2.15, 1.75, 0.2>, 0.06, Pale(Aqua, 0.45 - 0.15 * div(I, 2))) #end
  translate <-11.5, 0, Wall>
}
union {   // a shelf of jars
  Lump(<0, 0, -0.9>, <5.6, 0.4, 1.8>, 0.12, Pale(Honey, 0.3))
  #for (I, -1, 1)
    Puck(<1.6 * I, 1, -0.9>, 0.62, 1.6, 0.25, Pale(Rainbow[I + 3], 0.5)) Puck(<1.6 * I, 1.9, -0.9>, 0.55, 0.35, 0.1, White) Knob(<1.6 * I, 2.05, -0.9>, White)
  #end
  translate <13.4, 4.9, Wall>
}
union {   // the table
  Lump(<0, 2, 0>, <22.2, 0.7, 9.5>, 0.25, Pale(Honey, 0.35))
  #for (I, 0, 21) Coin(<I - 10.5, 1.7, -4.75>, 0.5, 0.25, (mod(I, 2) ? White : Pale(Red, 0.2))) #end
  Pair(Puck(<9.8, 0.9, -3.6>, 0.6, 1.8, 0.1, Pale(Brown, 0.2)))
  translate Ground(416, 446)
}
