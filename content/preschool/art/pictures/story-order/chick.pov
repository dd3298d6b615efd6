// An egg hatches.
// render props/tale-chick.avi 208x208 10
#version 3.7;
#include "tale.inc"
#include "hatchling.inc"

#for (Twig, 0, 17)
  torus {
    2.55 + 0.12 * mod(Twig, 4), 0.17 rotate <7, 67 * Twig, 0> translate (0.3 + 0.05 * Twig) * y
    Plastic(Mix(Brown, Honey, 0.3 * mod(Twig, 3)))
  }
#end
object { Disc(2.6, 0.6, 0.2) Plastic(Brown) }
SoftShadow(8.4, 7)

#declare Egg = sphere { 0, 1 scale <2.1, 2.8, 2.1> }
#declare Below = union {   // all that is under the zigzag
  box { <-3, -4, -3>, <3, 0, 3> }
  #for (Tooth, -2, 2) box { <-0.36, -0.36, -3>, <0.36, 0.36, 3> rotate 45 * z translate Tooth * x } #end
}
#macro Shell() Plastic(Pale(Honey, 0.85)) #end
#declare Cup = difference { intersection { object { Egg } object { Below } } object { Egg scale 0.93 } Shell() }
#declare Cap = difference { object { Egg } object { Below } object { Egg scale 0.93 } Shell() }

#declare Peep = Part(1, 2);
#declare Out = Part(2, 3);
#if (Time <= 1.01)
  union {
    object { Egg Shell() }
    #if (Time > 0.5)
      intersection {
        object { Egg scale 1.01 } object { Below translate 0.5 * y } object { Below translate 0.2 * y inverse }
        plane { x, 6 * Time - 4 } Plastic(Ink)
      }
    #end
    translate 2.8 * y rotate 10 * sin(Time * 3 * pi / 2) * z translate 0.4 * y
  }
#else
  object { Cup scale 1 - 0.45 * Out rotate 25 * Out * z translate <-3.3 * Out, 3.2 - 2 * Out, -2.4 * Out> }
  object { Cap scale 1 - 0.45 * Out rotate -(12 * Peep + 130 * Out) * z translate <3.2 * Out, 3.2 + 2.6 * Peep - 4.2 * Out + 2 * sin(pi * Out), -2.4 * Out> }
  object { Hatchling(Out, 0) scale 1.35 + 0.75 * Out translate (1.2 + 1.1 * Peep - 1.1 * Out) * y }
#end
