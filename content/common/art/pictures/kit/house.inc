// A house of 6 by 4 studs, built in 6 steps. Needs kit.inc.

#macro House(Steps)
  union {
    Plate(7, 5, Green)
    #for (Row, 0, min(Steps, 3) - 1)
      object { Brick(6, 4, Mix(Yellow, Orange, 0.12 * mod(Row, 2))) translate y * (PlateHeight + Row * BrickHeight) }
    #end
    #if (Steps >= 2)
      object { Block(1.5, 2.3, 0.4, 0.18) translate <-1.3, PlateHeight, -2> Plastic(Blue) }
      sphere { <-0.9, 1.5, -2.25>, 0.16 Plastic(White) }
    #end
    #if (Steps >= 3)
      object { Block(1.9, 1.9, 0.3, 0.12) translate <1.3, 1.5, -2> Plastic(White) }
      #for (Pane, 0, 3) object { Block(0.68, 0.68, 0.3, 0.06) translate <0.9 + 0.8 * mod(Pane, 2), 1.71 + 0.8 * div(Pane, 2), -2.05> Plastic(Aqua) } #end
    #end
    #if (Steps >= 4) object { Course(7, 4, Red) translate 4 * y } #end
    #if (Steps >= 5)
      #for (Side, 0, 1) object { Slope(2, 4, Red) translate <1, 5.2, 0> rotate 180 * Side * y } #end
    #end
    #if (Steps >= 6)
      object { Rod(6.4 * y, 8.6 * y, 0.12) Plastic(White) }
      object { Slab(array[3] { <0.2, 7.4>, <1.7, 7.95>, <0.2, 8.5> }, 0.25, 0.12) Plastic(Purple) }
    #end
  }
#end
