// The band: seven animals in uniform, 6.5 studs tall. Needs kit.inc, parts.inc and instruments.inc.
// Kind: 0 a pig with a drum, 1 a bear with a tuba, 2 a fox with a trumpet, 3 a mouse with a flute,
// 4 a cat with a violin, 5 a lion with a guitar, 6 a penguin with a xylophone.
// Pose: 1 ready, 2 and 3 playing, 4 asleep.

#declare Furs = array[7] { rgb Pale(Pink, 0.15), rgb Mix(Brown, Honey, 0.15), rgb Mix(Orange, Red, 0.25), rgb Grey, rgb White, rgb Honey, rgb Mix(Blue, Ink, 0.7) };
#declare Coats = array[7] { Red, Green, Blue, Purple, Aqua, Blue, Red };

#macro Features(Kind, Fur)
  #switch (Kind)
    #case (0)
      Pair(Cutout(array[3] { <0.8, 1.1>, <1.45, 0.8>, <1.6, 1.65> }, -0.5, 0.45, 0.17, Mix(Pink, Red, 0.2)))
      object { Coin(<0, -0.4, -1.3>, 0.4, 0.5, Mix(Pink, Red, 0.2)) scale <1.3, 1, 1> } Pair(Oval(<0.2, -0.4, -1.55>, <0.08, 0.14, 0.04>, Ink))
    #break
    #case (1) Pair(union { Coin(<1.3, 1.25, -0.3>, 0.55, 0.5, Fur) Coin(<1.3, 1.3, -0.5>, 0.3, 0.2, Honey) }) #break
    #case (2) #case (4)
      Pair(union {
        Cutout(array[3] { <0.7, 1.1>, <1.45, 1>, <1.4, 2> }, -0.4, 0.45, 0.15, (Kind = 2 ? Fur : Slate))
        Cutout(array[3] { <1, 1.3>, <1.32, 1.25>, <1.3, 1.7> }, -0.62, 0.14, 0.05, (Kind = 2 ? White : Pink))
        #if (Kind = 2) Oval(<0.8, -0.62, -0.9>, <0.95, 0.5, 0.4>, White) #end
      })
    #break
    #case (3) Pair(union { Coin(<1.55, 1.2, -0.1>, 0.85, 0.4, Fur) Coin(<1.6, 1.25, -0.28>, 0.58, 0.15, Pink) }) #break
    #case (5) #for (I, 0, 11) Ball(vrotate(1.6 * x, 30 * I * z) * <1.08, 0.86, 1> - 0.2 * z, 0.56, Mix(Brown, Orange, 0.35)) #end #break
    #case (6) Pair(Oval(<0.62, -0.1, -1>, <0.78, 0.92, 0.26>, White)) Oval(<0, -0.45, -1.35>, <0.42, 0.22, 0.45>, Orange) #break
  #end
  #if (Kind > 0 & Kind < 6)
    Oval(<0, -0.55, -1.15>, <0.58, 0.44, 0.3>, (Kind = 1 ? Honey : White)) Oval(<0, -0.33, -1.43>, <0.2, 0.14, 0.12>, (Kind = 3 | Kind = 4 ? Pink : Ink))
    Smile(<0, -0.65, -1.44>, 0.3)
  #end
  #if (Kind = 3 | Kind = 4) Pair(union { #for (I, 0, 1) Bar(<1.1, -0.4 - 0.15 * I, -1.25>, <1.9, -0.25 - 0.45 * I, -1.2>, 0.03, Ink) #end }) #end
#end

#macro MusicianHead(Kind, Pose)
  union {
    Lump(0 * y, <3.1, 2.4, 2.4>, 0.75, Furs[Kind]) Features(Kind, Furs[Kind])
    #for (Side, -1, 1, 2) object { Eye((Pose > 2)) rotate 180 * (Pose = 4) * z scale 0.42 translate <0.68 * Side, 0.25, -1.28> } #end
    Pair(Oval(<1.1, -0.4, -1.17>, <0.25, 0.17, 0.12>, Mix(Pink, Red, 0.2 * (Kind = 0))))
    Puck(1.55 * y, 0.68, 0.9, 0.1, Coats[Kind]) Knob(2 * y, Yellow) Rim(1.28 * y, 0.7, 0.1, Yellow) Ball(<0, 1.65, -0.66>, 0.15, Yellow)
  }
#end

#macro Arm(Kind, Side, Paw) Bar(<1.05 * Side, 2.15, -0.2>, Paw + 0.2 * z, 0.3, Coats[Kind]) Ball(Paw, 0.33, Furs[Kind]) #end

// Stroke is -1 or 1 while playing. A wind instrument is lowered when it is not being blown.
#macro Holding(Kind, Stroke)
  #local Blowing = abs(Stroke);
  #switch (Kind)
    #case (0) #case (6)
      #if (Kind = 0) object { SideDrum() scale 0.72 rotate -8 * x translate <0, 0.95, -2> }
      #else object { ToyXylophone() scale 0.85 rotate 48 * x translate <0, 1.2, -2.3> } Pair(Bar(<1.4, 0.1, -2.1>, <1.3, 1.1, -2.1>, 0.12, Brown)) #end
      #for (Side, -1, 1, 2)
        #local Up = (Stroke = Side ? 1 : 0.3 * (Stroke = 0));
        #local Paw = <1.7 * Side, 2.15 + 0.5 * Up, -1.7>;
        Arm(Kind, Side, Paw) object { Beater(Yellow) scale 0.8 rotate z * (195 - 100 * Up) rotate -25 * y scale <Side, 1, 1> translate Paw }
      #end
    #break
    #case (1)
      object { Tuba() scale 0.9 rotate z * (-14 - 5 * Stroke) translate <1.25, 1.9 + 0.35 * Blowing, -2> }
      Arm(Kind, -1, <0.1, 1.6, -2.3>) Arm(Kind, 1, <2.1, 1.4, -1.9>)
    #break
    #case (2)
      #local Grip = transform { rotate z * (Blowing ? 8 + 10 * Stroke : -14) translate (Blowing ? <0, 3.1, -1.9> : <-1.2, 2.2, -1.9>) }
      object { Trumpet() translate <2.1, -0.2, 0> scale 0.66 transform Grip }
      Arm(Kind, -1, <0.7 * Blowing - 0.2, 1.5 + Blowing, -2>) Arm(Kind, 1, <0.7 + 0.9 * Blowing, 1.4 + 1.3 * Blowing + 0.2 * Stroke, -2>)
    #break
    #case (3)
      object { Flute() translate 1.85 * x scale <-0.68, 0.85, 0.85> rotate z * (8 + 6 * Stroke) translate <1.2 - 1.2 * Blowing, 2 + 1.05 * Blowing, -1.9> }
      Arm(Kind, -1, <-1 - 1.1 * Blowing, 1.4 + 1.05 * Blowing - 0.2 * Stroke, -2>) Arm(Kind, 1, <0.6 - 1.4 * Blowing, 1.6 + 1.05 * Blowing, -2>)
    #break
    #case (4)
      object { Violin() scale 0.78 rotate -78 * z translate <1.1, 2.2, -1.8> } Arm(Kind, 1, <2.2, 2.15, -1.9>)
      #local Paw = <0.05, 1.2, -2.4> + 0.3 * Stroke * <0.5, 0.87, 0>;
      object { ViolinBow() translate 1.7 * x scale 0.68 rotate 58 * z translate Paw } Arm(Kind, -1, Paw)
    #break
    #case (5)
      object { Guitar() scale 0.88 rotate z * (-64 + 4 * Stroke) translate <0.45, 1.85, -1.6> }
      Arm(Kind, -1, <-0.6, 1.7 + 0.45 * Stroke, -2.1>) Arm(Kind, 1, <1.7, 2.2, -1.9>)
    #break
  #end
#end

#macro Musician(Kind, Pose)
  #local Stroke = (Pose = 2) - (Pose = 3);
  union {
    Lump(1.6 * y, <2.2, 1.9, 1.7>, 0.45, Coats[Kind]) #for (I, 0, 2) Pair(Ball(<0.3, 1.1 + 0.45 * I, -0.85>, 0.11, Yellow)) #end
    #for (Side, -1, 1, 2)
      #local Lift = 0.35 * (Stroke = Side);
      Bar(<0.6 * Side, 0.9, 0>, <0.6 * Side, 0.4 + Lift, -0.1>, 0.36, White) Lump(<0.65 * Side, 0.25 + Lift, -0.35>, <0.95, 0.5, 1.3>, 0.22, (Kind = 6 ? Orange : Slate))
    #end
    object { MusicianHead(Kind, Pose) rotate 10 * x rotate z * (4 * Stroke + 13 * (Pose = 4)) translate <-0.15 * (Pose = 4), 3.65 - 0.2 * (Pose = 4), 0> }
    Holding(Kind, Stroke)
  }
#end
