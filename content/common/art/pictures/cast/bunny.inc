// The bunny, who hosts Art in a paint-spotted smock. Needs parts.inc.
#declare Fur = Pale(Pink, 0.5);

#macro EarPiece(Height)
  union {
    object { Block(1.6, Height, 1.1, 0.52) Plastic(Fur) }
    object { Block(0.8, Height - 0.8, 0.8, 0.38) translate <0, 0.35, -0.25> Plastic(Mix(Pink, Red, 0.15)) }
  }
#end

#macro BunnyEars()
  union {
    object { EarPiece(4.1) rotate (8 + 14 * Ears) * z translate -1.3 * x }
    union {   // this one flops
      EarPiece(3)
      object { Block(1.6, 2.3, 1.15, 0.54) translate -0.5 * y rotate <-25, 0, -78 + 30 * Ears> translate <0, 2.7, -0.15> Plastic(Fur) }
      rotate -(8 + 12 * Ears) * z translate 1.3 * x
    }
  }
#end

#macro BunnyHead()
  union {
    Courses(5.5, 4, 3.6, 1, 3, Fur)
    object { BunnyEars() translate <0, 3.4 - max(0, Bounce - 0.6), 0.2> }   // the top of a leap stays in the frame
    union { Studs(3, 1, 0) scale 1.2 translate <0, 3.98, -0.8> Plastic(Fur) }
    #for (Side, -1, 1, 2)
      object { Eye(Blink) scale 0.72 translate <1.25 * Side, 2.5, -1.86> }
      union {
        Oval(<1.95, 1.35, -1.78>, <0.42, 0.28, 0.12>, Mix(Pink, Red, 0.25))
        object { Block(1.35, 0.95, 1.2, 0.46) translate <0.56, 0.85, -1.9> Plastic(White) finish { emission 0.45 } }
        #for (Whisker, 0, 1) object { Rod(2.4 * x, 3.3 * x, 0.06) rotate (5 - 11 * Whisker) * z translate <0, 1.2, -1.7> Plastic(White) no_shadow } #end
        object { Block(0.42, 0.75, 0.2, 0.09) translate <0.23, 0.38, -2.3> Plastic(White) finish { emission 0.6 } no_shadow }
        scale <Side, 1, 1>
      }
    #end
    object { Block(2.1, 1.2 + 0.55 * Mouth, 1.3, 0.5) translate <0, 0.05 - 0.55 * Mouth, -1.5> Plastic(Fur) }
    Oval(<0, 0.9 - 0.3 * Mouth, -2.16>, <0.75, 0.25 + 0.7 * Mouth, 0.08>, Mix(Ink, Red, 0.18))
    #if (Mouth > 0.3) Oval(<0, 0.5 - 0.62 * Mouth, -2.22>, <0.38, 0.2 * Mouth, 0.06>, Pink) #end
    object { Slab(array[3] { <0, -0.14>, <0.22, 0.05>, <-0.22, 0.05> }, 0.6, 0.19) translate <0, 1.78, -2.35> Plastic(Mix(Pink, Red, 0.5)) }
  }
#end

#macro Bunny()
  union {
    object { Block(4.2, 1.5, 3.2, 0.4) translate 0.5 * y Plastic(Blue) }
    object { Block(3.6, 1.5, 3, 0.4) translate 1.9 * y Plastic(Blue) }
    object { Block(3.5, 0.5, 3.3, 0.22) translate 3.05 * y Plastic(White) }
    #local Paints = array[3] { Yellow, Red, Lime };
    #local Spots = array[3] { <-0.35, 2.4, -1.45>, <0.7, 1.45, -1.55>, <-0.6, 1.25, -1.55> };
    #for (Spot, 0, 2) object { Stud scale 1.15 rotate -90 * x translate Spots[Spot] Plastic(Paints[Spot]) } #end
    object { Block(1.7, 1.7, 1.7, 0.75) translate <-2.3, 0.4 + 0.15 * Wag, 1.4> Plastic(White) }
    #for (Side, -1, 1, 2)
      Arm(Side, <1.8, 2.9, -0.7>, 1.05, Fur, object { Paw(Side, White) scale 0.85 })
      union {
        Block(1.5, 0.85, 3, 0.4) object { Stud translate <0, 0.85, -0.8> }
        rotate -14 * Side * y translate <1.15 * Side, 0, -1.35> Striding(Side) Plastic(White)
      }
    #end
    object { BunnyHead() OnNeck(3.45) }
    transform Hopping
  }
#end
