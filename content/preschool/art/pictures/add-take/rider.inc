// Small animals, about 4 studs tall: 0 cat, 1 pig, 2 bear, 3 mouse, 4 chick, 5 monkey. Needs kit.inc.
#declare Piglet = Rgb(255, 160, 186);  #declare Teddy = Rgb(200, 124, 56);  #declare Grey = Rgb(176, 172, 204);
#declare RiderCoats = array[6] { Orange, Piglet, Teddy, Grey, Yellow, Brown };
#declare RiderShirts = array[6] { Green, Blue, Yellow, Purple, Aqua, Lime };

#macro RoundEar(Centre, Across, Coat, Lining)
  union {
    object { Disc(Across / 2, 0.5, 0.2) Plastic(Coat) }
    object { Disc(Across * 0.3, 0.56, 0.1) Plastic(Lining) }
    rotate -90 * x translate Centre
  }
#end

#macro PointedEar(Coat, Lean)
  union {
    object { Slab(array[3] { <-0.4, 0>, <0.4, 0>, <0, 0.65> }, 0.6, 0.14) Plastic(Coat) }
    object { Slab(array[3] { <-0.16, 0.12>, <0.16, 0.12>, <0, 0.42> }, 0.3, 0.07) translate -0.2 * z Plastic(Pink) }
    rotate -Lean * z translate <0.92, 2.15, -0.4>
  }
#end

// The right half of what makes each kind itself.
#macro RiderFeatures(Kind, Coat)
  #local Cream = Pale(Honey, 0.6);
  union {
    #switch (Kind)
      #case (0) PointedEar(Coat, 14) Oval(<0, 0.6, -0.95>, <0.62, 0.45, 0.2>, White) Oval(<0, 0.86, -1.15>, <0.17, 0.12, 0.1>, Pink)
        #for (Hair, 0, 1) object { Rod(1.1 * x, 1.85 * x, 0.045) rotate (4 - 12 * Hair) * z translate <0, 0.8, -1> Plastic(White) } #end
        #break
      #case (1) PointedEar(Coat, 38) object { Block(1.05, 0.62, 0.8, 0.28) translate <0, 0.58, -1> Plastic(Mix(Pink, Red, 0.2)) }
        Oval(<0.2, 0.9, -1.4>, <0.08, 0.12, 0.05>, Ink) #break
      #case (2) RoundEar(<1.1, 2.25, -0.1>, 1.05, Coat, Cream) Oval(<0, 0.62, -0.95>, <0.62, 0.5, 0.2>, Cream)
        Oval(<0, 0.88, -1.15>, <0.22, 0.15, 0.12>, Ink) #break
      #case (3) RoundEar(<1.22, 2.2, -0.1>, 1.5, Coat, Pink) Oval(<0, 0.85, -1.15>, <0.2, 0.17, 0.2>, Pink) #break
      #case (4) Oval(<0, 0.78, -1.1>, <0.42, 0.22, 0.5>, Orange)
        Oval(<0, 2.6, -0.5>, <0.2, 0.42, 0.2>, Red) Oval(<0.3, 2.5, -0.5>, <0.2, 0.3, 0.2>, Red) #break
      #case (5) RoundEar(<1.5, 1.3, -0.1>, 0.95, Coat, Cream) Oval(<0.5, 1.35, -0.92>, <0.62, 0.68, 0.14>, Cream)
        Oval(<0, 0.62, -0.92>, <0.9, 0.5, 0.22>, Cream) Oval(<0.1, 0.85, -1.12>, <0.05, 0.05, 0.04>, Ink) #break
    #end
  }
#end

#macro RiderHead(Kind, Blink, Open)
  #local Coat = RiderCoats[Kind];
  union {
    union { Block(2.8, 2.3, 2, 0.55) Studs((Kind = 4 ? 2 : 1), 1, 2.3) Plastic(Coat) }
    #for (Side, -1, 1, 2)
      object { RiderFeatures(Kind, Coat) scale <Side, 1, 1> }
      object { Eye(Blink) scale 0.38 translate <0.6 * Side, 1.42, -1.06> }
      Oval(<1 * Side, 0.75, -0.95>, <0.22, 0.15, 0.1>, Mix(Pink, Red, 0.15))
    #end
    #if (Open) Oval(<0, 0.42, -1.14>, <0.22, 0.19, 0.06>, Mix(Ink, Red, 0.3))
    #elseif (Kind != 4) object { Arc(<0, 0.68>, 0.3, -30, -150, 0.045) translate -1.16 * z Plastic(Ink) no_shadow }
    #end
  }
#end

// A waving arm, which turns about the origin.
#macro RiderPaw(Kind)
  union {
    Rod(0 * y, 1.3 * y, 0.28)
    object { Block(1.05, 1.05, 0.6, 0.29) translate 1.05 * y }
    #for (Finger, -1, 1) sphere { <0.36 * Finger, 2.15 - 0.12 * abs(Finger), 0>, 0.23 } #end
    Oval(<0, 1.55, -0.3>, <0.3, 0.27, 0.08>, White)
    Plastic(RiderCoats[Kind])
  }
#end

// Pose 0 sits still, 1 calls out and leaves room for RiderPaw, and 2 cheers.
#macro Rider(Kind, Pose)
  #local Cheering = (Pose = 2);
  union {
    object { Block(1.9, 1.2, 1.5, 0.3) translate 0.25 * y Plastic(RiderShirts[Kind]) }
    object { Stud scale 0.7 rotate -90 * x translate <0, 0.8, -0.75> Plastic(White) }
    #for (Side, -1, 1, 2)
      union {
        object { Block(0.8, 0.45, 1.3, 0.2) translate <0.52, 0, -0.4> }
        #if (Pose != 1 | Side < 0)
          union {
            Rod(0 * y, -(0.55 + 0.6 * Cheering) * y, 0.27) sphere { -(0.6 + 0.65 * Cheering) * y, 0.34 }
            rotate (20 + 130 * Cheering) * z translate <1, 1.15, -0.4> + <0.1, 0.2, -0.85> * Cheering
          }
        #end
        Plastic(RiderCoats[Kind]) scale <Side, 1, 1>
      }
    #end
    object { RiderHead(Kind, Cheering, (Pose > 0)) rotate 10 * x translate 1.4 * y }
  }
#end
