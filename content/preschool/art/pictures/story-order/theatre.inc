// The toy theatre. Needs kit.inc. Its opening runs from pixel 164, 84 to 620, 308.
#include "indoors.inc"

#declare Front = Ground(320, 344).z;
#declare Gold = Mix(Yellow, Orange, 0.2);

#macro Pelmet()
  union {
    #for (Swag, 0, 11) object { Oval(<0, 0, 0>, <1.08, 0.85, 0.4>, Red) translate Air(183 + 38 * Swag, 74, Front - 0.4) } #end
    #for (Row, 0, 3) #for (Column, 0, 5)
      object { Block(4.2, BrickHeight, 1.4, Bevel) Plastic(Mix(Purple, Blue, 0.1 * mod(Row + Column, 2))) translate Air(182 + 84 * Column, 60, Front - 0.6) + Row * BrickHeight * y }
    #end #end
    object { Block(25.4, 0.6, 1.4, 0.25) Plastic(Gold) translate Air(392, 68, Front - 1) }
    #for (Spark, -2, 2) object { Star(Gold) scale 1.15 - 0.25 * abs(Spark) translate Air(372 + 58 * Spark, 28, Front - 1.6) } #end
  }
#end
