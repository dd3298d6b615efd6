// Three brick-shaped animals that can stand on each other's heads: 2 studs each way. Needs kit.inc.
// Kind is 0 for a chick, 1 for a piglet and 2 for a penguin. Glee, 0 or 1, shuts the eyes and lifts the arms.

#macro Rider(Kind, Glee)
  #local Coats = array[3] { rgb Yellow, rgb Pale(Pink, 0.1), rgb Mix(Blue, Ink, 0.55) };
  #local Coat = Coats[Kind];
  #local Toes = (Kind = 1 ? Mix(Pink, Red, 0.25) : Orange);
  union {
    union { Block(1.8, 1.85, 1.5, 0.55) Studs(1, 1, 1.85) translate 0.08 * y Plastic(Coat) }
    #for (Side, -1, 1, 2)
      union {
        object { Eye(Glee) scale 0.29 translate <0.39, 1.28, -0.82> }
        Oval(<0.64, 0.82, -0.72>, <0.16, 0.11, 0.1>, Mix(Pink, Red, 0.3 * (Kind = 1)))
        Oval(<0.42, 0.1, -0.55>, <0.3, 0.14, 0.36>, Toes)
        object { Oval(-0.25 * y, <0.15, 0.36, 0.3>, Coat) rotate (14 + 125 * Glee) * z translate <0.84, 0.95, -0.1> }
        #if (Kind = 1)
          object { Slab(array[3] { <0.4, 1.75>, <0.8, 1.55>, <0.82, 2.08> }, 0.3, 0.1) translate -0.4 * z Plastic(Toes) }
          Oval(<0.13, 0.78, -1.02>, <0.06, 0.1, 0.04>, Ink)
        #end
        #if (Kind = 2) object { Oval(<0.34, 1.2, -0.66>, <0.45, 0.52, 0.18>, White) } #end
        scale <Side, 1, 1>
      }
    #end
    #if (Kind = 1)
      object { Disc(0.28, 0.35, 0.1) rotate -90 * x scale <1.3, 1, 1> translate <0, 0.78, -0.68> Plastic(Toes) }
    #else
      Oval(<0, 0.9, -0.85>, <0.26, 0.13, 0.32>, Orange)
      Oval(<0, 0.78 - 0.14 * Glee, -0.82>, <0.17, 0.12, 0.24>, Mix(Orange, Red, 0.4))
    #end
    #if (Kind = 2) Oval(<0, 0.68, -0.62>, <0.62, 0.54, 0.22>, White) #end
  }
#end
