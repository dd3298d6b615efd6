// What every picture of a word shares. A source declares its model at any size, and calls Show.
#include "kit.inc"
#include "parts.inc"

// Turns the model, feels for its outline with a grid of rays, and fits the camera round it.
#macro Show(Model, Turn)
  #local Seen = object { Model rotate Turn * y rotate -Tilt * x }
  #local From = min_extent(Seen);
  #local Cell = (max_extent(Seen) - From) / 70;
  #local Low = <1000, 1000, 0>;
  #local High = -Low;
  #local Normal = <0, 0, 0>;
  #for (I, 0, 70) #for (J, 0, 70)
    #local P = From + Cell * <I, J, -1>;
    #if (P.x < Low.x | P.x > High.x | P.y < Low.y | P.y > High.y)
      #local Hit = trace(Seen, P, z, Normal);
      #if (vlength(Normal) > 0)
        #local Low = <min(Low.x, P.x), min(Low.y, P.y), 0>;
        #local High = <max(High.x, P.x), max(High.y, P.y), 0>;
      #end
    #end
  #end #end
  object { Seen translate -(Low + High) / 2 transform Upright }
  Camera(<0, 0, 0>, 1.1 * max(High.x - Low.x, High.y - Low.y))
#end

// An animal that sits facing the child. Its head's centre is 3.9 up, and its face is at z = -1.4.
#macro Sitter(Fur, Tummy, Paws)
  union {
    Lump(<0, 1.3, 0.2>, <2.7, 2.6, 2.2>, 0.6, Fur)
    Oval(<0, 1.3, -0.85>, <0.8, 0.95, 0.2>, Tummy)
    Pair(Lump(<1.25, 0.42, -0.9>, <1.1, 0.85, 1.6>, 0.38, Paws))
    Pair(Bar(<1.3, 2.1, -0.4>, <1.55, 1.35, -0.9>, 0.42, Fur))
    Lump(<0, 3.9, 0>, <4, 3.1, 2.8>, 0.8, Fur)
    Pair(Knob(<0.45, 5.45, -0.2>, Fur))
    Eyes(<0, 4.25, -1.42>, 0.92, 0.52)
  }
#end

#macro Muzzle(Colour, Nose)
  union {
    Oval(<0, 3.15, -1.35>, <0.95, 0.65, 0.45>, Colour) Oval(<0, 3.5, -1.78>, <0.3, 0.21, 0.18>, Nose)
    Pair(Bow(<0.27, 3.25, -1.78>, 0.27, 190, 340, 0.055, Ink))
  }
#end

#macro Whiskers()
  Pair(union { #for (I, -1, 1) Bar(<1.1, 3.25 + 0.14 * I, -1.55>, <2.6, 3.25 + 0.45 * I, -1.6>, 0.05, Ink) #end no_shadow })
#end

#macro Wheel(At, Radius)
  union {
    Coin(At, Radius, 0.6, Slate) Coin(At - 0.12 * z, Radius * 0.55, 0.5, White) Coin(At - 0.25 * z, Radius * 0.24, 0.5, Grey)
  }
#end
