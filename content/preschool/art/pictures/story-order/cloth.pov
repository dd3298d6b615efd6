// The scenery behind a story: out of doors, indoors and in the snow, a frame each. It is made as a
// card, and again as wide as the stage; the ground lies the same in both.
// render props/tale-card.avi 104x104 3 Across=10.4
// render props/tale-cloth.avi 456x224 3 Across=22.8
#version 3.7;
#include "kit.inc"
#include "scenery.inc"
#include "indoors.inc"
Camera(<0, 3.85, 0>, Across)

#declare Snow = (frame_number = 3);
#declare Wide = defined(Is_tale_cloth);
#switch (frame_number)
  #case (1) #declare Floor = Pale(Mix(Lime, Green, 0.25), 0.3); #declare Sky = Rgb(160, 220, 252); #break
  #case (2) #declare Floor = Pale(Honey, 0.4); #declare Sky = Rgb(176, 230, 214); #break
  #case (3) #declare Floor = Pale(Mix(Aqua, Blue, 0.3), 0.62); #declare Sky = Rgb(96, 156, 232); #break
#end
union {
  plane { z, 5.5 hollow Glow(Sky) }
  #for (X, -12, 12) #for (Z, -6, 5)
    union {
      box { <-0.5, -0.4, -0.5>, <0.5, 0, 0.5> } object { Stud scale <1, 0.4, 1> }
      Plastic(Floor) finish { Calm } translate <X, 0, Z>
    }
  #end #end
  #if (Snow)
    #declare Flakes = seed(3);
    #for (Flake, 1, 50) sphere { <23 * rand(Flakes) - 11.5, 8 * rand(Flakes), 5>, 0.11 Glow(White) } #end
  #end
  #if (Wide)
    #if (frame_number = 2)
      object { Window(3.6, 3.8, White) translate <-8, 2, 5.4> }
      union { Round(1.6, 1.6, Pale(Blue, 0.3)) object { Flower(Red, 0.15) scale 1.3 translate 1.3 * y } translate <8, 0, 3> }
    #else
      #for (Side, -1, 1, 2) object { Tree(0.25 + 0.55 * Snow) scale 0.66 + 0.06 * Side translate <8.3 * Side, 0, 3.5> } #end
      #if (!Snow) object { Flower(White, 0.1) scale 0.8 translate <-6.4, 0, -2> } object { Flower(Pink, 0.1) scale 0.8 translate <7, 0, -2.5> } #end
    #end
  #end
  no_shadow
  #if (!Wide) clipped_by { box { <-5, -5, -99>, <5, 5, 99> transform Upright translate 3.85 * y } } #end
}
#if (!Wide)
  union {
    #for (Edge, 0, 3) object { Rod(<-4.85, 4.85, 0>, <4.85, 4.85, 0>, 0.34) rotate 90 * Edge * z } #end
    Plastic(White) finish { emission 0.5 } translate -20 * z transform Upright translate 3.85 * y no_shadow
  }
#end
