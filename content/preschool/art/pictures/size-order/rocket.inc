// The parts of a rocket. Needs kit.inc. They are drawn side-on with their fronts at z = 0, and
// stretched so that a unit up the front is 20 pixels too.
#declare SideOn = transform { scale <1, 1 / cos(radians(Tilt)), 1> }

#macro Porthole(Radius)
  union {
    torus { Radius, Radius * 0.2 Plastic(White) finish { emission 0.5 } }
    Oval(<0, 0, 0>, <Radius, Radius * 0.3, Radius>, Pale(Aqua, 0.35))
    rotate 90 * x
  }
#end

// Size runs from 1 to 8, and scripts/size-order/rocket-sizes.nog has the same measures in pixels.
#macro StageHeight(Size) ((30 + 4 * Size) / 20) #end
#macro RocketStage(Size, Colour)
  #local Width = (46 + 16 * Size) / 20;
  #local Height = StageHeight(Size);
  #local Pegs = floor(Width - 0.3);
  union {
    union { Block(Width, Height, 1.5, 0.3) Studs(Pegs, 1, Height) translate 0.75 * z Plastic(Colour) }
    object { Block(Width + 0.05, 0.3, 1.56, 0.14) translate <0, 0.2, 0.75> Plastic(White) }
    object { Porthole(Height * 0.23) translate y * Height * 0.6 }
    #for (Side, -1, 1, 2) object { Stud scale 0.55 rotate -90 * x translate <Side * (Width / 2 - 0.55), Height * 0.6, 0> Plastic(White) } #end
  }
#end

// Its top is at y = 0.
#macro RocketEngine()
  union {
    object { TallBrick(9, 1, 1.2, White) scale <1, 1, 1.5> translate <0, -1.2, 0.75> }
    #for (Side, -1, 1, 2)
      object { Slab(array[4] { <4.5, -1.2>, <5.7, -2.2>, <5.7, -0.6>, <4.5, 1.1> }, 0.8, 0.2) translate <0.1, 0, 0.75> scale <Side, 1, 1> Plastic(Red) }
    #end
    #for (Jet, -1, 1)
      object { Slab(array[4] { <-0.9, -2>, <0.9, -2>, <0.5, -1.2>, <-0.5, -1.2> }, 1.2, 0.15) translate <2.6 * Jet, 0, 0.7> Plastic(Rgb(110, 112, 150)) }
      object { Star(Yellow) scale 0.42 translate <2.6 * Jet, -0.6, -0.03> }
    #end
  }
#end

#macro RocketNose()
  union {
    object { Block(3.1, 0.45, 1.6, 0.2) translate 0.75 * z Plastic(White) }
    union {
      intersection { sphere { 0, 1 scale <1.5, 3, 0.85> } plane { -y, 0 } translate 0.4 * y }
      object { Stud translate 3.3 * y }
      translate 0.75 * z Plastic(Red)
    }
    #for (Side, -1, 1, 2)
      object { Eye(0) scale 0.42 translate <0.5 * Side, 1.75, -0.1> }
      Oval(<0.95 * Side, 1.05, 0.1>, <0.22, 0.15, 0.1>, Pink)
    #end
    object { Arc(<0, 1.3>, 0.42, -30, -150, 0.06) translate -0.14 * z Plastic(Ink) no_shadow }
  }
#end

#macro Flame(Length)
  union {
    #local Heat = array[3] { Orange, Yellow, White };
    #for (Layer, 0, 2)
      object {
        Slab(array[5] { <-0.5, 0>, <-0.75, -0.8>, <0, -Length>, <0.75, -0.8>, <0.5, 0> }, 0.5, 0.2)
        scale 1 - 0.3 * Layer translate -0.3 * Layer * z Plastic(Heat[Layer]) finish { emission 0.7 diffuse 0.4 } no_shadow
      }
    #end
  }
#end
