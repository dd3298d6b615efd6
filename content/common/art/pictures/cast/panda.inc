// The panda, who builds the town. Needs parts.inc.
#declare Soot = Rgb(64, 60, 84);

#macro HardHat()
  union {
    object { Block(3.3, 1.9, 3, 0.75) translate -0.5 * y }
    object { Block(3.8, 0.36, 4, 0.17) translate <0, 0, -0.4> }
    union { Studs(2, 1, 0) scale 1.3 translate 1.4 * y }
    object { Round(0.9, 0.2, Red) rotate -90 * x translate <0, 0.8, -1.45> }
    Plastic(Yellow)
  }
#end

#macro PandaHead()
  union {
    object { Courses(6.3, 4.5, 3.8, 1.15, 3, White) }
    #for (Side, -1, 1, 2)
      union {
        object { Patch(1.9, 2.4, Soot) rotate 24 * z translate <1.42, 2.42, -1.85> }
        Cheek(<2.2, 1.02, -1.84>)
        object { Round(2.1, 1.1, Soot) rotate -90 * x translate 0.9 * y rotate -(34 + 22 * Ears) * z translate <2.25, 3.75, 0.1> }
        scale <Side, 1, 1>
      }
      object {
        #if (Blink > 0.7) Arc(<0, -0.4>, 0.8, 20, 160, 0.17) Glow(White) #else Eye(Blink) #end
        scale 0.62 translate <1.33 * Side, 2.55, -2.05>
      }
    #end
    union {
      object { Block(2.7, 1.75 + 0.35 * Mouth, 1.6, 0.6) translate <0, -0.35 * Mouth, 0.8> Plastic(White) finish { emission 0.42 } }
      object { Slab(array[3] { <0, -0.12>, <0.28, 0.05>, <-0.28, 0.05> }, 0.6, 0.23) translate <0, 1.5, 0> Plastic(Ink) }
      object { Rod(<0, 1.3, 0>, <0, 0.7, 0>, 0.065) Plastic(Ink) no_shadow }
      object { Smile(1.7, 0.32, 0.8) translate <0, 0.98, -0.04> }
      translate <0, 0.2, -2.5>
    }
    object { HardHat() rotate -5 * z translate <0, 4.4 + 0.3 * Bounce, -0.1> }
  }
#end

#macro Panda()
  union {
    object { Courses(4.6, 3.3, 3.6, 0.95, 2, White) translate 0.3 * y }
    object { Block(4.5, 1.2, 3.5, 0.5) translate 2.8 * y Plastic(Soot) }
    object { Slab(array[3] { <0, -0.85>, <1.15, 0>, <-1.15, 0> }, 0.6, 0.2) translate <0, 3.25, -1.85> Plastic(Green) }
    #for (Side, -1, 1, 2)
      Arm(Side, <2.2, 3.2, -0.7>, 1.35, Soot, Paw(Side, Soot))
      union {
        object { Block(1.7, 1.6, 2.6, 0.55) Plastic(Soot) }
        object { Pads(Pink) translate <0, 0.8, -1.3> }
        rotate -12 * Side * y translate <1.45 * Side, 0, -1.35> Striding(Side)
      }
    #end
    object { PandaHead() OnNeck(3.8) }
    transform Hopping
  }
#end
