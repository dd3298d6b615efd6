// The ginger cat, about 4.3 studs tall when she sits. Needs kit.inc.

#declare Fur = Mix(Orange, Honey, 0.25);
#declare Stripe = Mix(Orange, Brown, 0.65);

#macro KittenHead(Blink, Mouth)
  union {
    union { Block(3, 2.2, 2, 0.7) Studs(1, 1, 2.2) Plastic(Fur) }
    intersection { Block(3.04, 2.22, 2.04, 0.7) union { #for (Bar, -1, 1) box { <Bar * 0.34 - 0.08, 1.72 + 0.1 * abs(Bar), -2>, <Bar * 0.34 + 0.08, 3, -0.4> } #end } Plastic(Stripe) }
    #for (Side, -1, 1, 2)
      union {
        object { Slab(array[3] { <0.55, 2>, <1.3, 1.7>, <1.25, 2.75> }, 0.6, 0.16) translate -0.2 * z Plastic(Fur) }
        object { Slab(array[3] { <0.85, 2.15>, <1.18, 2.05>, <1.17, 2.55> }, 0.2, 0.07) translate -0.48 * z Plastic(Pink) }
        Oval(<0.26, 0.58, -1>, <0.38, 0.28, 0.22>, White)
        Oval(<1.02, 0.62, -0.9>, <0.22, 0.15, 0.1>, Pink)
        #for (Hair, 0, 1) object { Rod(<1.2, 0.75 - 0.2 * Hair, -0.95>, <1.9, 0.95 - 0.55 * Hair, -0.95>, 0.03) Plastic(Ink) no_shadow } #end
        scale <Side, 1, 1>
      }
      object { Eye(Blink) scale 0.45 translate <0.68 * Side, 1.25, -1.02> }
    #end
    Oval(<0, 0.8, -1.18>, <0.18, 0.13, 0.12>, Mix(Pink, Red, 0.4))
    Oval(<0, 0.36 - 0.08 * Mouth, -0.98>, <0.17 + 0.1 * Mouth, 0.1 + 0.18 * Mouth, 0.14>, Mix(Ink, Red, 0.4))
    rotate 10 * x
  }
#end

#macro KittenTail(Swish)
  union {
    #for (Step, 0, 24)
      #local T = Step / 24;
      sphere { <0.95 * sin(T * 2.2) + 0.25 * Swish * T * T, 1.7 * T * T + 0.2 * T, 0>, 0.25 Plastic((T > 0.85 ? White : (mod(div(Step, 4), 2) ? Stripe : Fur))) }
    #end
  }
#end

#macro KittenPaw() object { Block(0.72, 0.5, 0.9, 0.22) Plastic(White) } #end

#macro SittingKitten(Blink, Mouth, Swish, Paws)
  union {
    object { Block(2, 1.9, 1.7, 0.5) Plastic(Fur) }
    Oval(<0, 1.1, -0.75>, <0.55, 0.6, 0.2>, White)
    object { Block(2, 0.3, 1.85, 0.14) translate 1.5 * y Plastic(Aqua) }
    #for (Side, -1, 1, 2)
      union {
        object { Block(0.8, 1, 1.4, 0.35) translate <0.95, 0, 0.1> Plastic(Fur) }
        union {
          object { Block(0.6, 1.2, 0.6, 0.25) translate -1.1 * y Plastic(Fur) }
          object { KittenPaw() translate <0, -1.25, -0.1> }
          rotate 115 * Paws * z translate <0.52 + 0.3 * Paws, 1.25, -0.9>
        }
        scale <Side, 1, 1>
      }
    #end
    object { KittenTail(Swish) translate <1.1, 0.3, 0.6> }
    object { KittenHead(Blink, Mouth) translate <0, 1.7, -0.15> }
  }
#end

// Low enough to fit under a bed.
#macro LyingKitten(Blink)
  union {
    object { Block(2.9, 1.55, 1.7, 0.65) translate <0.45, 0, 0.5> Plastic(Fur) }
    #for (Bar, 0, 1) intersection { object { Block(2.94, 1.58, 1.74, 0.65) translate <0.45, 0, 0.5> } box { <0.95 + 0.4 * Bar, 0.7, -2>, <1.13 + 0.4 * Bar, 2, 2> } Plastic(Stripe) } #end
    #for (Paw, 0, 1) object { KittenPaw() translate <-1.25 + 1.3 * Paw, 0, -1.2> } #end
    object { KittenPaw() translate <1.3, 0, -0.4> }
    object { KittenTail(0) scale 0.8 translate <1.35, 0.7, 0.7> }
    object { KittenHead(Blink, 0) translate <-0.55, 0.3, -0.3> }
  }
#end
