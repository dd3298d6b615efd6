// A caterpillar eats an apple, and grows fat.
// render props/tale-apple.avi 208x208 10
#version 3.7;
#include "tale.inc"

#declare Flesh = texture { pigment { colour Pale(Yellow, 0.55) } finish { ambient 0 emission 0.62 diffuse 0.42 } }
#declare Bites = array[9] { <2.7, 3.9, 0.65>, <2.4, 3.2, 0.7>, <2.7, 2.5, 0.65>, <1.9, 3.7, 1.1>, <1.9, 2.3, 1.1>, <-2.4, 3, 1.4>,
  <1.5, 3, 1.05>, <-1.7, 3.8, 1.15>, <-1.7, 2.2, 1.15> }
union {
  #if (frame_number = 1) object { Disc(2.7, 5, 2) translate 0.4 * y Plastic(Red) }
  #else
    difference {
      object { Disc(2.7, 5, 2) translate 0.4 * y Plastic(Red) }
      #for (Bite, 0, frame_number - 2)
        #declare At = Bites[Bite];
        cylinder { <At.x, At.y, -4>, <At.x, At.y, 4>, At.z texture { Flesh } }
      #end
      #if (Time > 2.5)
        box { <-4, 1.3, -4>, <4, 4.6, -0.7> texture { Flesh } }
        box { <-4, 1.3, -4>, <-0.7, 4.6, 4> texture { Flesh } } box { <0.7, 1.3, -4>, <4, 4.6, 4> texture { Flesh } }
      #end
    }
  #end
  #if (Time > 2.5) #for (Pip, 0, 1) Oval(<0.36 * Pip - 0.18, 2.4 + 0.6 * Pip, -0.7>, <0.13, 0.24, 0.1>, Ink) #end #end
  object { Rod(5.2 * y, <-0.2, 6.6, 0>, 0.2) Plastic(Brown) }
  object { Oval(x, <1, 0.45, 0.3>, Green) rotate 28 * z translate 5.9 * y }
  SoftShadow(7, 5.5)
  translate <-1.3, 0.2, 1>
}
union {
  #for (Ring, 0, 3) sphere { <0.55 * Ring, 0.6 + 0.3 * sin(Ring * 1.5 + Time * 4), 0>, 0.5 + 0.07 * Time Plastic((mod(Ring, 2) ? Lime : Green)) } #end
  union {
    sphere { 0, 0.85 Plastic(Lime) }
    object { Face((Time > 2.9)) scale 0.72 translate -0.84 * z }
    #for (Side, -1, 1, 2) object { Rod(<0.3 * Side, 0.7, 0>, <0.5 * Side, 1.2, 0>, 0.09) Plastic(Purple) } #end
    transform Upright translate <-0.2, 1.5, -0.4>
  }
  scale 0.95 + 0.08 * Time translate <1.75, 0, -2>
}
