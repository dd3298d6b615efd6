// The fair's balloons, big wheel and tent. Needs kit.inc.

// About 4.8 across, centred on its widest part.
#macro Balloon(Colour)
  union {
    sphere { 0, 2.4 }
    intersection { sphere { 0, 2.4 scale <1, 1.17, 1> } plane { y, 0 } }
    cone { -2.7 * y, 0.14, -3.1 * y, 0.34 }
    torus { 0.28, 0.11 translate -3.1 * y }
    scale <1, 1, 0.7> Plastic(Colour) finish { emission 0.42 diffuse 0.62 }
  }
#end

#declare WheelRadius = 3.5;
#macro Wheel()
  union {
    torus { WheelRadius, 0.2 rotate 90 * x Plastic(Red) }
    torus { WheelRadius * 0.55, 0.13 rotate 90 * x Plastic(Orange) }
    #for (Spoke, 0, 7) object { Rod(0 * x, WheelRadius * x, 0.11) rotate 45 * Spoke * z Plastic(White) } #end
    #for (Lamp, 0, 15) sphere { <WheelRadius, 0, -0.15>, 0.22 rotate 22.5 * Lamp * z Plastic(Yellow) finish { emission 0.6 } } #end
    object { Star(Yellow) scale 0.85 translate -0.4 * z }
  }
#end

// Hangs from the origin.
#macro Car(Colour)
  union {
    object { Block(2.5, 1.15, 1.2, 0.45) translate -2 * y Plastic(Colour) }
    object { Block(2.7, 0.32, 1.3, 0.14) translate -1.05 * y Plastic(White) }
    object { Star(White) scale 0.3 translate <0, -1.5, -0.6> }
  }
#end

#macro Tent(Haze)
  union {
    #for (Stripe, 0, 15)
      union {
        intersection {
          union { cylinder { 0, 2.6 * y, 3.2 } cone { 2.6 * y, 3.6, 5.2 * y, 0.2 } }
          plane { z, 0 rotate 11.25 * y } plane { -z, 0 rotate -11.25 * y }
          bounded_by { box { <-4, 0, -1>, <4, 5.3, 1> } }
        }
        sphere { 0, 0.68 scale <0.25, 0.7, 1> translate <3.42, 2.55, 0> }
        rotate 22.5 * Stripe * y Plastic(Pale((mod(Stripe, 2) ? White : Red), Haze))
      }
    #end
    object { Slab(array[3] { <-0.8, 0.1>, <0.8, 0.1>, <0, 1.7> }, 0.4, 0.15) translate -3.15 * z Plastic(Pale(Purple, Haze)) }
    object { Rod(5 * y, 6.6 * y, 0.1) Plastic(White) }
    object { Slab(array[3] { <0.1, 5.8>, <1.2, 6.2>, <0.1, 6.6> }, 0.2, 0.08) Plastic(Pale(Yellow, Haze)) }
  }
#end
