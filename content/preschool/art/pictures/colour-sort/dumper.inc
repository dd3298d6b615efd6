// The dump trucks and their bricks. Needs kit.inc and parts.inc.

// In the order of dumperColours, in dumper-loads.nog.
#declare Paintwork = array[8] { rgb Red, rgb Yellow, rgb Blue, rgb Green, rgb Orange, rgb Purple, rgb Pale(Pink, 0.2), rgb Brown * 0.8 };

// It drives towards +x. Its wheels go at x = -1.9 and 2, a stud up. No part of it has another colour's hue.
#macro Dumper(Colour)
  union {
    Lump(<0, 1.15, 0>, <6.3, 0.6, 2>, 0.15, Slate)
    Cutout(array[4] { <-2.9, 1.65>, <0.45, 1.65>, <0.45, 3.15>, <-3.25, 3.15> }, 0, 2.3, 0.15, Colour)
    Lump(<-1.4, 3.2, 0>, <4.1, 0.35, 2.6>, 0.14, Colour)
    Lump(<-1.4, 3.25, 0>, <3.6, 0.3, 2>, 0.1, Colour * 0.3)
    #for (Rib, 0, 2) Lump(<-2.4 + 1.1 * Rib, 2.35, -1.15>, <0.3, 1.5, 0.25>, 0.1, Colour) #end
    Studded(<2.1, 2.8, 0>, <2.5, 2.9, 2.3>, 0.45, Colour)
    Lump(<2.1, 3.3, -1.12>, <2, 1.2, 0.2>, 0.09, Pale(Grey, 0.6))
    Eyes(<2.15, 3.3, -1.25>, 0.46, 0.42)
    Smile(<2.15, 2.4, -1.2>, 0.55)
    Ball(<3.3, 2, -0.6>, 0.27, White)
    Lump(<3.25, 1.2, 0>, <0.5, 0.5, 2.3>, 0.2, Grey)
  }
#end

#macro DumperWheel()
  union {
    Hoop(<0, 0, 0>, 0.58, 0.28, Slate * 0.6) Coin(<0, 0, 0>, 0.48, 0.5, White)
    #for (Nut, 0, 2) Ball(vrotate(<0.24, 0, -0.24>, 120 * Nut * z), 0.11, Slate) #end
  }
#end

// A square brick, a round one and a slope.
#macro Cargo(Kind, Colour)
  object {
    #switch (Kind)
      #case (0) TallBrick(2, 2, 1.5, Colour) #break
      #case (1) union { Disc(1.2, 1.5, Bevel) Studs(2, 2, 1.5) Plastic(Colour) } #break
      #case (2) Slope(2, 2, Colour) scale <1.1, 1.3, 1> #break
    #end
    rotate 20 * y
  }
#end
