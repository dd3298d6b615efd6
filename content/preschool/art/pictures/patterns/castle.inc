// A sandcastle, the bricks of its wall, and the crab who lives there.
#declare Sand = Pale(Mix(Honey, Yellow, 0.35), 0.35);

// Each kind of brick has its own picture as well as its own colour: star, heart, fish, moon, flower.
#macro Emblem(Kind)
  union {
    #switch (Kind)
      #case (0) object { Star(White) scale 1.05 } #break
      #case (1)
        #for (Side, -1, 1, 2) object { Disc(0.53, 0.4, 0.18) rotate -90 * x translate <0.44 * Side, 0.33, 0.2> } #end
        Slab(array[3] { <-0.68, 0.07>, <0, -0.72>, <0.68, 0.07> }, 0.4, 0.18)
      #break
      #case (2)
        sphere { 0, 1 scale <0.8, 0.6, 0.25> translate -0.28 * x }
        Slab(array[3] { <0.35, 0>, <0.95, -0.45>, <0.95, 0.45> }, 0.3, 0.12)
        sphere { <-0.62, 0.14, -0.18>, 0.13 Plastic(Ink) }
      #break
      #case (3)
        difference { object { Disc(1, 0.4, 0.15) } cylinder { <0.55, -1, 0.28>, <0.55, 1, 0.28>, 0.8 } rotate -90 * x translate <0.12, 0, 0.2> }
      #break
      #case (4)
        #for (Petal, 0, 5) object { Disc(0.33, 0.36, 0.15) rotate -90 * x translate <0, 0.68, 0.2> rotate 60 * Petal * z } #end
        sphere { 0, 0.4 scale <1, 1, 0.7> Plastic(Yellow) }
      #break
    #end
    Plastic(White) finish { emission 0.55 }
  }
#end

#macro WallBrick(Kind)
  #local Paints = array[5] { Orange, Red, Blue, Purple, Green };
  union {
    union { Block(2.85, 2.8, 1.8, 0.2) union { Studs(2, 1, 2.8 / 1.3) scale 1.3 } Plastic(Paints[Kind]) }
    object { Emblem(Kind) translate <0, 1.4, -0.92> }
  }
#end

#macro Tower(Rows)
  union {
    #for (Row, 0, Rows - 1) object { Disc(1.45, BrickHeight, 0.14) translate Row * BrickHeight * y } #end
    object { Disc(1.7, 0.6, 0.18) translate Rows * BrickHeight * y }
    #for (Merlon, 0, 5) object { Block(0.85, 0.7, 0.5, 0.12) translate <0, Rows * BrickHeight + 0.5, -1.35> rotate 60 * Merlon * y } #end
    object { Block(0.9, 1.5, 0.9, 0.44) translate <0, Rows * BrickHeight - 2.3, -1.1> Plastic(Brown) }
    Plastic(Sand)
  }
#end

#macro Pennant()
  union {
    object { Rod(0 * y, 3 * y, 0.1) Plastic(White) }
    sphere { 3.1 * y, 0.2 Plastic(Yellow) }
    object { Slab(array[3] { <0.2, 1.7>, <1.7, 2.3>, <0.2, 2.85> }, 0.25, 0.12) Plastic(Pink) }
  }
#end

#macro Crab(Glee)
  #local Shell = Mix(Red, Orange, 0.35);
  union {
    union { Block(2.5, 1.45, 1.7, 0.65) Studs(1, 1, 1.45) translate 0.35 * y }
    #for (Side, -1, 1, 2)
      union {
        Rod(<0.55, 1.6, -0.3>, <0.6, 2.1, -0.4>, 0.14)
        sphere { <0.6, 2.35, -0.3>, 0.47 }
        object { Eye(Glee) scale 0.38 translate <0.6, 2.3, -0.78> }
        Oval(<0.75, 1.1, -0.8>, <0.2, 0.14, 0.1>, Pale(Pink, 0.3))
        #for (Leg, 0, 2) Rod(<0.7, 0.7, 0.5 * Leg - 0.5>, <1 + 0.28 * Leg, 0.1, 0.5 * Leg - 0.6>, 0.13) #end
        union {
          Rod(0 * y, 0.8 * y, 0.15)
          #for (Jaw, -1, 1, 2) object { Oval(0.4 * y, <0.25, 0.48, 0.3>, Shell) rotate Jaw * (24 + 10 * Glee) * z translate <-0.08 * Jaw, 0.7, 0> } #end
          rotate (26 * Glee - 48) * z translate <1.1, 1.1 + 0.35 * Glee, -0.3>
        }
        scale <Side, 1, 1>
      }
    #end
    object { Arc(<0, 1.3>, 0.42, -25, -155, 0.06) translate -0.87 * z Plastic(Ink) }
    Plastic(Shell)
  }
#end
