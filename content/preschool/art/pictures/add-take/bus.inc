// An open-topped bus that faces right, in two layers so that riders can sit between them. Needs kit.inc.
// Its near side is at z = 0, and it is stretched so that a unit up that side is 20 pixels too.
#declare SideOn = transform { scale <1, 1 / cos(radians(Tilt)), 1> }

#macro Panel(Left, Right, Bottom, Top, Colour)
  object { Block(Right - Left, Top - Bottom, 1, 0.14) translate <(Left + Right) / 2, Bottom, 0.5> Plastic(Colour) }
#end

#macro BusInside()
  union {
    object { Block(21.6, 6.6, 0.4, 0.15) translate <-0.6, -4.9, 1.3> Plastic(Pale(Aqua, 0.62)) finish { emission 0.62 diffuse 0.4 } }
    #for (Seat, 0, 3)
      object { Block(2.7, 2.4, 0.5, 0.24) translate <4 * Seat - 5.2, -3.6, 1> Plastic(Pale(Blue, 0.3)) }
      object { Block(2.7, 1.6, 0.5, 0.24) translate <4 * Seat - 7.2, 2.6, 1.4> Plastic(Pale(Blue, 0.3)) }
    #end
    object { SoftShadow(29, 6) translate -6.1 * y }
    transform SideOn
  }
#end

#macro BusFace()
  union {
    object { Block(2.9, 3.7, 1, 0.45) translate <10.2, -2.4, 0.45> Plastic(White) finish { emission 0.5 } }
    object { Eye(0) scale 1.02 translate <10.3, -0.5, -0.1> }
    object { Block(2.9, 2.7, 1.2, 0.55) translate <10.45, -4.8, 0.45> Plastic(Red) }
    object { Arc(<11.6, -2.7>, 1.25, 205, 275, 0.1) translate -0.2 * z Plastic(Ink) }
    Oval(<10, -2.85, -0.15>, <0.42, 0.3, 0.12>, Pink)
    object { Block(2.3, 0.6, 1.6, 0.28) translate <10.8, -5.1, 0.4> Plastic(White) }
    object { Round(1.1, 0.9, Yellow) translate <10.4, 1.7, 0.5> }
  }
#end

#macro BusSide()
  union {
    #for (Column, 0, 3)
      #for (Row, 0, 1) Panel(4 * Column - 7.4, 4 * Column - 3.4 + 0.6 * (Column = 3), 1.05 * Row - 4.8, 1.05 * Row - 3.75, Red) #end
      Panel(4 * Column - 3.5, 4 * Column - 2.9, -2.4, 1.3, White)
    #end
    Panel(-7.4, 9.2, -2.7, -2.3, Yellow)
    Panel(-7.6, -6.9, -4.8, 1.3, White) Panel(-11.8, -11.2, -4.8, 1.3, White)
    object { Block(4.8, 0.5, 1.8, 0.2) translate <-9.4, -5, 0.3> Plastic(Yellow) }
    Panel(-11.9, 11.7, 1.2, 1.7, Yellow)
    #for (Column, 0, 2) object { TallBrick(7, 1, 1.8, Red) translate <7 * Column - 8.3, 1.7, 0.5> } #end
    object { Block(9.4, 2.1, 0.5, 0.24) translate <-1.2, 1.3, -0.1> Plastic(White) finish { emission 0.58 diffuse 0.5 } }
    BusFace()
    transform SideOn
  }
#end

#macro BusWheel()
  union {
    object { Disc(1.45, 0.8, 0.3) Plastic(Rgb(64, 60, 84)) }
    union { Disc(0.92, 0.9, 0.1) union { Studs(2, 2, 0) scale 0.75 translate 0.9 * y } Plastic(Yellow) }
    rotate -90 * x
  }
#end
