// The host puppy, about 9 studs tall. Needs kit.inc.

#macro PupEar(Lift)
  union {
    Slab(array[4] { <0.1, -2.5>, <0.55, -2.4>, <0.2, -0.3>, <0, -0.2> }, 2.4, 0.62)
    object { Stud translate <0.1, 0.38, -0.45> } object { Stud translate <0.1, 0.38, 0.45> }
    Plastic(Brown) rotate z * (12 + Lift) translate <2.85, 3.9, -0.3>
  }
#end

#macro PupMuzzle(Mouth)
  #local Drop = 0.1 + 0.85 * Mouth;
  union {
    object { Block(3.2, 1.85, 1.6, 0.65) translate <0, -0.05, 0.8> Plastic(White) }
    object { Block(2.2, 1.3, 1.4, 0.6) translate <0, 0.3 - 0.75 * Mouth, 0.72> Plastic(White) }
    object { Slab(array[3] { <0, -0.16>, <0.3, 0.06>, <-0.3, 0.06> }, 0.7, 0.27) translate <0, 1.6, -0.05> Plastic(Ink) }
    union {
      Rod(<0, 1.3, 0>, <0, 0.95, 0>, 0.065)
      Arc(<-0.52, 1.1>, 0.54, -15, -165, 0.065) Arc(<0.52, 1.1>, 0.54, -15, -165, 0.065)
      translate -0.03 * z Plastic(Ink) no_shadow
    }
    #if (Mouth > 0.05)
      difference {
        union {
          Oval(<0, 0.66, 0>, <0.72, Drop, 0.06>, Mix(Ink, Red, 0.18))
          Oval(<0, 0.66 - Drop * 0.62, -0.05>, <0.43, Drop * 0.38, 0.08>, Pink)
        }
        cylinder { <-0.52, 1.1, -1>, <-0.52, 1.1, 1>, 0.54 } cylinder { <0.52, 1.1, -1>, <0.52, 1.1, 1>, 0.54 }
        plane { -y, -0.95 } cutaway_textures no_shadow
      }
    #end
  }
#end

#macro PupHead(Blink, Mouth, EarLift)
  union {
    difference {   // one soft shape, cut into courses so that it reads as stacked bricks
      Block(5.8, 4.5, 3.8, 0.85)
      #for (Row, 1, 2) box { <-4, -0.03, -4>, <4, 0.03, 4> translate y * (Row * 1.9 - 0.4) } #end
      Plastic(Honey)
    }
    union { Studs(3, 2, 0) scale 1.35 translate 4.5 * y Plastic(Honey) }
    intersection { Block(5.8, 4.54, 3.88, 0.87) box { <-0.42, 1, -3>, <0.42, 5, -0.9> } Plastic(White) }
    intersection { Block(5.86, 4.52, 3.86, 0.87) cylinder { -3 * z, 0, 1 scale <1.1, 1.25, 1> translate <1.5, 2.75, 0> } Plastic(Mix(Brown, Honey, 0.15)) }
    #for (Side, -1, 1, 2)
      object { Eye(Blink) scale 0.78 translate <1.35 * Side, 2.65, -1.97> }
      Oval(<2.02 * Side, 1.2, -1.87>, <0.42, 0.28, 0.12>, Pink)
      object { PupEar(EarLift) scale <Side, 1, 1> }
    #end
    object { PupMuzzle(Mouth) translate <0, 0.25, -2.7> }
  }
#end

// Hangs from the shoulder; the pads turn to the child as it lifts.
#macro PupArm(Wave)
  union {
    object { Block(1.25, 2.8, 1.25, 0.4) translate -2.3 * y Plastic(Honey) }
    union {
      object { Block(1.5, 1.25, 1.5, 0.45) translate -0.6 * y Plastic(White) }
      union {
        Oval(<0, 0.14, 0>, <0.32, 0.25, 0.1>, Pink)
        #for (Toe, -1, 1) Oval(<0.36 * Toe, -0.3 + 0.1 * abs(Toe), 0.02>, <0.14, 0.14, 0.1>, Pink) #end
        scale <1.15, 1.15, 1> translate z * (-0.5 - 0.24 * min(1, Wave * 3))
      }
      scale 1 + 0.12 * Wave translate <0, -2.1 - 0.35 * Wave, -0.15>
    }
    rotate <14 * Wave, 0, 128 * Wave> rotate 14 * Wave * y
  }
#end

// The pose: declare the parts that differ from sitting still, then call Pup().
#declare NearArm = 0;  #declare FarArm = 0;  #declare Blink = 0;  #declare Mouth = 0;   // 0 to 1
#declare Bounce = 0;   #declare Ears = 0;                                               // 0 to 1
#declare Wag = 0;                                                                       // -1 to 1
#declare HeadTurn = <0, 0, 0>;                                                          // degrees

#macro Pup()
  union {
    #for (Row, 0, 1) object { Block(3.6, 1.7, 3, 0.3) translate y * 1.65 * Row Plastic(Honey) } #end
    object { Block(1.7, 2.8, 1, 0.45) translate <0, 0.4, -1.15> Plastic(White) }
    #for (Side, -1, 1, 2)
      #local Lift = (Side > 0 ? NearArm : FarArm);
      union {
        union { Block(1.3, 1.7, 2.2, 0.3) Studs(1, 2, 1.7) Plastic(Honey) }
        object { Block(1.35, 0.85, 1.5, 0.38) translate -1 * z Plastic(White) }
        rotate -20 * Side * y translate <2.2 * Side, 0, 0.3>
      }
      object { PupArm(Lift) translate <1.15 + 0.6 * Lift, 2.7, -1.6> scale <Side, 1, 1> }
    #end
    union {   // tail
      object { Block(0.95, 2.2, 0.95, 0.35) Plastic(Brown) }
      object { Block(1, 1.2, 1, 0.46) translate 1.6 * y Plastic(White) }
      rotate z * (56 - 14 * Wag) translate <-1.7, 1, 1.3>
    }
    object { Block(3.9, 0.75, 3.8, 0.3) translate <0, 3.1, -0.15> Plastic(Red) }
    object { Round(1, 0.25, Yellow) rotate -90 * x translate <0, 2.9, -2.05> }
    object { PupHead(Blink, Mouth, 26 * Ears) rotate HeadTurn + 9 * x translate <0, 3.85, -0.1> }
    scale <1 - 0.02 * Bounce, 1 + 0.03 * Bounce, 1> translate 0.9 * Bounce * y
  }
#end
