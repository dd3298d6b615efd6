// A hungry creature, about 10 studs tall. Needs kit.inc and parts.inc.
// Kind is 1 to 3. The poses are in the order of the frames that muncher.nog shows.
#declare Resting = 1;  #declare Blinking = 2;  #declare Gaping = 3;  #declare ChewingLeft = 4;
#declare ChewingRight = 5;  #declare Refusing = 6;  #declare Full = 7;

#macro MuncherMouth(Pose, Fur)
  #local Throat = Mix(Ink, Red, 0.15);
  union {
    #switch (Pose)
      #range (ChewingLeft, ChewingRight)
        #local Side = (Pose = ChewingLeft ? -1 : 1);
        Oval(<2.7 * Side, 0.2, 0.7>, <1.9, 1.6, 1.4>, Fur) Oval(<2.8 * Side, 0.3, -0.62>, <0.65, 0.45, 0.15>, Pink)
        Tube(array[4] { <-1.3, 0.2 * Side, -0.2>, <-0.4, -0.25 * Side, -0.2>, <0.4, 0.25 * Side, -0.2>, <1.3, -0.2 * Side, -0.2> }, 0.14, 0.14, Ink)
        #break
      #case (Refusing)
        Bow(<0, -2.6, -0.05>, 3, 60, 120, 0.14, Ink) Lump(<0.3, -0.5, -0.2>, <1.5, 1.8, 0.5>, 0.24, Pink) Bar(<0.3, 0.1, -0.45>, <0.3, -0.7, -0.45>, 0.05, Red)
        #break
      #else
        #local Drop = (Pose = Gaping ? 3.1 : Pose = Full ? 2.1 : 1.6);
        intersection { Oval(0.9 * y, <2.6, Drop, 0.15>, Throat) plane { y, 0.9 Plastic(Throat) } }
        Oval(<0, 1.35 - Drop * 0.95, -0.1>, <1.1, Drop * 0.2, 0.15>, Pink)
        Pair(Lump(<0.9, 0.58, -0.2>, <0.85, 0.7, 0.3>, 0.14, White))
    #end
    no_shadow
  }
#end

#macro Muncher(Kind, Pose)
  #local Fur = (Kind = 1 ? Blue : Kind = 2 ? Mix(Green, Lime, 0.4) : Orange);
  #local Trim = (Kind = 1 ? Yellow : Kind = 2 ? Purple : Aqua);
  #local Shut = (Pose = Blinking | Pose >= ChewingLeft);
  union {
    #for (Row, 0, 1) Lump(<0, 2.6 + 2.6 * Row, 0>, <7.6 - 0.01 * Row, 4 + 1.6 * Row, 4>, 1.2, Fur) #end
    union { Studs(3, 1, 0) scale 1.5 translate 8 * y Plastic(Fur) }
    object { MuncherMouth(Pose, Fur) translate <0, 3.7, -2.02> }
    #if (Kind = 2)
      Pair(union { Bar(<1.4, 7.5, -1>, <1.7, 8.8, -1>, 0.45, Fur) Ball(<1.7, 9, -1>, 1.15, Fur) object { Eye(Shut) scale 0.85 translate <1.7, 9.2, -2.1> } })
      #for (I, -1, 1) Coin(<1.6 * I, 6.4 - 0.4 * abs(I), -2>, 0.5, 0.3, Trim) #end
    #else
      #for (I, -1, 1, (Kind = 1 ? 2 : 1)) object { Eye(Shut) scale (Kind = 1 ? 1 : 0.82) translate <(Kind = 1 ? 1.4 : 1.8) * I, 6.4 - 0.3 * abs(I), -2.05> } #end
    #end
    Pair(union {
      #if (Kind = 1) Tube(array[3] { <2.7, 7.6, 0>, <3.6, 8.6, 0>, <3.3, 9.9, 0> }, 0.7, 0.15, Trim) #end
      #if (Kind = 3) Bar(<2.5, 7.7, 0>, <3.2, 9.3, 0>, 0.16, Fur) Ball(<3.2, 9.4, 0>, 0.65, Trim) #end
      Oval(<3, 5, -1.9>, <0.45, 0.32, 0.15>, Pink)
      Lump(<2, 0.5, -0.8>, <2.5, 1, 3.2>, 0.42, Fur) #for (Toe, -1, 1) Ball(<2 + 0.7 * Toe, 0.4, -2.35>, 0.3, Trim) #end
      union {
        Bar(0 * y, -2 * y, 0.62, Fur) #for (Claw, -1, 1) Ball(<0.4 * Claw, -2.55 + 0.12 * abs(Claw), -0.2>, 0.22, Trim) #end
        rotate z * (Pose = Gaping | Pose = Full ? 135 : Pose = Refusing ? 85 : 28) translate <3.7, 4.2, -0.3>
      }
    })
    SoftShadow(11, 8)
  }
#end
