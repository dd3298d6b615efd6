// A round chick, about 2.8 studs tall, facing the child. Needs kit.inc. Flap and Blink run from 0 to 1.

#macro Hatchling(Flap, Blink)
  union {
    object { Block(2.2, 2.2, 1.9, 0.85) translate 0.25 * y }
    object { Stud translate 2.42 * y }
    #for (Side, -1, 1, 2)
      union {
        object { Oval(-0.42 * y, <0.22, 0.56, 0.42>, Mix(Yellow, Orange, 0.25)) rotate (20 + 105 * Flap) * z translate <1.02, 1.35, 0> }
        Oval(<0.45, 0.14, -0.45>, <0.32, 0.15, 0.5>, Orange)
        Oval(<0.74, 1.12, -0.8>, <0.2, 0.14, 0.1>, Pink)
        scale <Side, 1, 1>
      }
      object { Eye(Blink) scale 0.37 translate <0.46 * Side, 1.65, -0.96> }
    #end
    Oval(<0, 1.16, -1>, <0.3, 0.15, 0.36>, Orange)
    Oval(<0, 1 - 0.12 * Flap, -0.95>, <0.2, 0.14, 0.26>, Mix(Orange, Red, 0.5))
    Plastic(Yellow) rotate 8 * x
  }
#end
