// Who the rocket may meet: the moon, a ringed planet, a flying saucer and a star, each asleep and then awake.
// render props/rocket-friend.avi 232x176 8
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 0, 0>)
#declare Awake = mod(frame_number - 1, 2);

#macro Face()
  union {
    #for (Side, -1, 1, 2)
      object { Eye(1 - Awake) scale 0.62 translate <1 * Side, 0.45, 0> }
      Oval(<1.7 * Side, -0.5, 0>, <0.4, 0.27, 0.1>, Pink)
    #end
    object { Arc(<0, -0.2>, 0.45 + 0.3 * Awake, -25, -155, 0.09) Plastic(Ink) }
    no_shadow
  }
#end

#macro Globe(Colour, Band)
  union {
    #for (Row, 0, 5)
      intersection {
        object { Disc(3.4, 2, 0.9) rotate 90 * x }
        box { <-4, 1.1 * Row - 3.3 - 0.2 * (Row = 0), -1>, <4, 1.1 * Row - 2.26 + 0.2 * (Row = 5), 3> }
        Plastic((mod(Row, 3) = 1 ? Band : Colour))
      }
    #end
    union { Studs(2, 1, 3.3) translate z Plastic(Colour) }
    object { Face() translate -0.08 * z }
  }
#end

#switch (div(frame_number - 1, 2))
  #case (0)
    #declare Dust = Pale(Yellow, 0.55);
    Globe(Dust, Pale(Yellow, 0.42))
    #declare Craters = array[3] { <-1.5, 1.8, 0>, <0.5, 2.3, 0>, <1.5, -1.7, 0> };
    #for (Crater, 0, 2) torus { 0.33, 0.12 rotate 90 * x translate Craters[Crater] Plastic(Honey) } #end
    #break
  #case (1)
    Globe(Honey, Orange)
    torus { 4.9, 0.36 scale <1, 1, 0.8> rotate <-8, 0, 10> translate <0, -0.5, 1> Plastic(Aqua) no_shadow }
    #break
  #case (2)
    union {
      object { Block(4.6, 3.5, 2.4, 0.9) translate <0, -1.3, 1.2> Plastic(Lime) }
      #for (Side, -1, 1, 2)
        object { Rod(<0.9 * Side, 2, 1>, <1.5 * Side, 3.1, 1>, 0.12) Plastic(Lime) }
        sphere { <1.5 * Side, 3.1, 1>, 0.38 Plastic(Yellow) }
      #end
      object { Face() scale 0.9 translate <0, 0.5, -0.08> }
      object { Disc(4.7, 1.1, 0.5) scale <1, 1, 0.55> translate <0, -2.3, 1.2> Plastic(Pink) }
      object { Disc(2.8, 1, 0.4) scale <1, 1, 0.55> translate <0, -3.2, 0.8> Plastic(Purple) }
      #for (Lamp, -2, 2) object { Stud rotate -90 * x translate vrotate(-4.7 * z, 25 * Lamp * y) * <1, 1, 0.55> + <0, -1.75, 1.2> Plastic(Yellow) } #end
    }
    #break
  #else
    object { Star(Yellow) scale <4, 4, 3> translate <0, -0.5, 0.7> }
    object { Face() scale 0.8 translate <0, -0.2, -0.08> }
#end
