// A deck high in the jungle, with a stave strung between two trees and the xylophone's frame.
// render backgrounds/treehouse.tga 640x480
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "open-air.inc"
#include "indoors.inc"
#include "quaver.inc"
#include "toys.inc"
Camera(<0, 0, 0>, 640 / PixelsPerStud)

SkyDownTo(200, Rgb(244, 252, 232), Rgb(176, 228, 250))
#declare Edge = Ground(0, 212).z;
#for (I, 0, 5) object { Tree(0.55 + 0.1 * mod(I, 2)) translate Air(30 + 118 * I, 296 + 14 * mod(I, 2), 16 + 4 * mod(I, 2)) no_shadow } #end
BoardFloor(Edge, Pale(Honey, 0.35))
object { Fence(15, Pale(Honey, 0.5)) scale 0.75 translate <-15.75, 0, Edge - 0.4> }

Pair(union {
  #for (Row, 0, 9) Puck(<0, 0.6 + 1.2 * Row, 0>, 1.5, 1.2, 0.15, Pale(Brown, 0.25 + 0.05 * mod(Row, 2))) #end
  #for (I, 0, 4) object { Oval(2 * x, <2.1, 0.62, 0.25>, Pale(Mix(Green, Lime, 0.5 * mod(I, 2)), 0.15)) rotate (10 - 38 * I) * z translate <0.4, 10.3, -1.6 - 0.1 * I> } #end
  translate <-14.6, 0, Edge - 0.5>
})
#for (Line, 0, 4) cylinder { Air(30, 26 + 16 * Line, Edge), Air(610, 26 + 16 * Line, Edge), 0.06 Plastic(Pale(Brown, 0.4)) no_shadow } #end

// The frame lies on the deck, stretched so that it meets the pins of the bars, which face the child.
#declare Stretch = 1 / sin(radians(Tilt));
#macro Rail(Note, End) <4 * Note - 14, 0, End * PinHeight(Note) * Stretch> #end
union {
  #for (End, -1, 1, 2)
    Bar(Rail(-0.35, End), Rail(7.35, End), 0.5, White)
    #for (Note, 0.5, 6.5, 6)
      #local Hub = Rail(Note, End) + <0, -0.3, 3.4 * End>;
      Coin(Hub, 1.2, 0.9, Blue) Coin(Hub - 0.3 * z, 0.55, 0.7, Yellow) Bar(Hub, Rail(Note, End), 0.25, Grey)
    #end
  #end
  #for (Note, -0.35, 7.36, 7.7) Bar(Rail(Note, -1), Rail(Note, 1), 0.5, White) #end
  object { Cutout(array[4] { <-15.3, -PinHeight(-0.35)>, <15.3, -PinHeight(7.35)>, <15.3, PinHeight(7.35)>, <-15.3, PinHeight(-0.35)> }, 0.3, 0.4, 0.1, Pale(Brown, 0.1)) rotate 90 * x scale <1, 1, Stretch> }
  translate Ground(320, 374) + 1.5 * y
}
