// A duck that swims towards -x, about 4.5 studs long. Needs kit.inc. Flap and Blink run from 0 to 1.

#macro Duck(Flap, Blink)
  union {
    union { Block(3.4, 1.6, 2.2, 0.55) union { Studs(1, 2, 1.6) scale <1, 1, 0.8> translate 0.65 * x } translate <0.3, -0.15, 0> }
    Slab(array[3] { <1.1, 0.5>, <1.7, 0.6>, <2.1, 1.7> }, 1.4, 0.27)
    #for (Side, -1, 1, 2)
      object {
        Slab(array[4] { <0, -0.25>, <0.7, -0.3>, <1.15, 0.15>, <-0.05, 0.1> }, 0.45, 0.2)
        scale 1 + 0.5 * Flap rotate <0, 25 * Flap, 50 * Flap> translate <0.1 + 0.2 * Flap, 0.85, -1.1> scale <1, 1, Side>
        Plastic(Mix(Yellow, Orange, 0.3))
      }
    #end
    union {
      Block(2.3, 2.1, 2, 0.6) Studs(1, 1, 2.1)
      #for (Side, -1, 1, 2)
        object { Eye(Blink) scale 0.41 translate <0.52 * Side, 1.27, -1> }
        Oval(<0.82 * Side, 0.68, -0.88>, <0.2, 0.14, 0.1>, Pink)
      #end
      Oval(<0, 0.66, -1.1>, <0.66, 0.2, 0.62>, Orange)
      Oval(<0, 0.44 - 0.22 * Flap, -1.05>, <0.46, 0.24, 0.5>, Mix(Orange, Red, 0.4))
      rotate <6 + 8 * Flap, 14, 0> translate <-0.7, 1.35, -0.1>
    }
    Plastic(Yellow) rotate -8 * y
  }
#end

// A ring on the water that spreads and fades as Age runs from 0 to 1.
#macro Ripple(Age)
  torus {
    1.75 + 0.7 * Age, 0.075 scale <1, 0.6, 0.95> translate 0.25 * x
    Glow(<0.85, 0.97, 1, 0, Age * Age>) no_shadow
  }
#end
