// Needs kit.inc and parts.inc.

#macro Drum(Radius, Height, Colour)
  union {
    Puck(Height / 2 * y, Radius, Height, 0.1, Colour) Puck(Height * y, Radius - 0.1, 0.2, 0.05, Pale(Honey, 0.8))
    Rim(Height * y, Radius, Radius / 14, Yellow) Rim(0.2 * y, Radius, Radius / 14, Yellow)
    #for (I, 0, 9) #for (Side, -1, 1, 2)
      Bar(vrotate(<0, Height, -Radius - 0.1>, 36 * I * y), vrotate(<0, 0.2, -Radius - 0.1>, (36 * I + 18 * Side) * y), Radius / 40, White)
    #end #end
  }
#end

// Striking is the side whose stick is down: -1, 1, or 0 for neither.
#macro BigDrum(Striking)
  union {
    Drum(4, 3.4, Red) SoftShadow(11, 11)
    #for (Side, -1, 1, 2)
      union { Bar(0 * x, -3.2 * x, 0.19, Brown) Ball(-3.4 * x, 0.55, Blue) rotate z * (Side = Striking ? 16 : -14) translate <4.6, 5, 0> scale <Side, 1, 1> }
    #end
  }
#end
