// What the town's buildings and toys are made of. Needs kit.inc.

#macro At(Thing, Place) object { Thing translate Place } #end
#macro Painted(Thing, Colour) object { Thing Plastic(Colour) } #end
// A disc that faces the child, with its back at z = 0.
#macro Dial(Radius, Depth, Colour) object { Disc(Radius, Depth, min(0.1, Depth / 2.1)) rotate -90 * x Plastic(Colour) } #end

#macro Walls(Width, Depth, Rows, Colour)
  union {
    #for (Row, 0, Rows - 1)
      object { Block(Width, BrickHeight, Depth, Bevel) translate y * Row * BrickHeight Plastic(Pale(Colour, 0.1 + 0.08 * mod(Row, 2))) }
    #end
    union { Studs(Width, Depth, Rows * BrickHeight) Plastic(Pale(Colour, 0.1)) }
  }
#end

#macro Window(Place)
  union {
    object { Block(1.5, 1.5, 0.3, 0.14) Plastic(White) }
    #for (Pane, 0, 3) object { Block(0.52, 0.52, 0.3, 0.06) translate <0.62 * mod(Pane, 2) - 0.31, 0.18 + 0.62 * div(Pane, 2), -0.05> Plastic(Aqua) } #end
    translate Place
  }
#end

#macro Doorway(Place, Colour)
  union {
    object { Block(2, 3.4, 0.3, 0.14) scale <1, 0.5, 1> Plastic(White) } object { Dial(1, 0.3, White) translate <0, 1.6, 0.15> }
    object { Block(1.5, 1.7, 0.5, 0.1) Plastic(Colour) } object { Dial(0.75, 0.3, Colour) translate <0, 1.6, 0.05> }
    sphere { <0.4, 1.1, -0.3>, 0.15 Plastic(Yellow) }
    translate Place
  }
#end

#macro Roof(Width, Depth, Height, Colour)
  union {
    #for (Row, 0, div(Width - 4, 2))
      #local Across = Width - 2 * Row;
      #if (Across > 4) object { Course(Across, Depth, Colour) translate y * Row * BrickHeight }
      #else #for (Side, 0, 1) object { Slope(2, Depth, Colour) translate <1, Row * BrickHeight, 0> rotate 180 * Side * y } #end
      #end
    #end
    translate Height * y
  }
#end

// A quaver, about 2.4 tall.
#macro Note(Colour)
  union {
    sphere { 0, 1 scale <0.6, 0.45, 0.35> rotate 20 * z translate <-0.35, -0.8, 0> }
    Rod(<0.1, -0.7, 0>, <0.1, 1.1, 0>, 0.15) Rod(<0.1, 1.1, 0>, <0.75, 0.6, 0>, 0.19) Rod(<0.75, 0.6, 0>, <0.7, 0.2, 0>, 0.15)
    Plastic(Colour)
  }
#end

#macro Smile(Size)
  union {
    #for (Side, -1, 1, 2)
      object { Eye(0) scale 0.32 translate <0.5 * Side, 0.25, 0> }
      Oval(<0.9 * Side, -0.25, 0.08>, <0.2, 0.14, 0.08>, Pink)
    #end
    object { Arc(<0, -0.05>, 0.4, -30, -150, 0.06) Plastic(Ink) no_shadow }
    scale Size
  }
#end

// A bell 3 tall and 3.2 across.
#macro Bell(Colour)
  union {
    sphere { 1.9 * y, 1.1 } cone { 0.5 * y, 1.4, 1.9 * y, 1.1 } torus { 1.3, 0.28 translate 0.45 * y } At(Stud, 3 * y)
    sphere { <0, 0.1, -0.4>, 0.42 Plastic(Brown) }
    Plastic(Colour)
  }
#end

#macro Drum(Radius, Height, Colour)
  union {
    Painted(Disc(Radius, Height, 0.1), Colour)
    object { Disc(Radius - 0.1, 0.2, 0.08) translate Height * y Plastic(White) }
    #for (Rim, 0, 1) torus { Radius, 0.09 * Radius translate y * (0.2 + Rim * (Height - 0.2)) Plastic(Yellow) } #end
    #for (Cord, 0, 15)
      Painted(Rod(vrotate(<Radius + 0.05, 0.2 + mod(Cord, 2) * (Height - 0.3), 0>, 22.5 * Cord * y), vrotate(<Radius + 0.05, 0.2 + mod(Cord + 1, 2) * (Height - 0.3), 0>, 22.5 * (Cord + 1) * y), 0.04 * Radius), White)
    #end
  }
#end

#macro Stick(From, To, Colour) union { Painted(Rod(From, To, 0.15), Honey) sphere { To, 0.45 Plastic(Colour) } } #end

// A trumpet 6 long, whose bell is towards +x.
#macro Trumpet()
  union {
    Rod(<-3, 0, 0>, <1, 0, 0>, 0.22) cone { <-3.2, 0, 0>, 0.42, <-2.7, 0, 0>, 0.2 }
    cone { 0.6 * x, 0.22, 2 * x, 0.55 } cone { 2 * x, 0.55, 2.9 * x, 1.3 open } torus { 1.3, 0.13 rotate 90 * z translate 2.9 * x }
    Arc(<-1.5, -0.55>, 0.55, 90, 270, 0.19) Arc(<0.5, -0.55>, 0.55, 90, -90, 0.19) Rod(<-1.5, -1.1, 0>, <0.5, -1.1, 0>, 0.19)
    #for (Valve, -1.1, 0.11, 0.6) Rod(<Valve, -1, -0.1>, <Valve, 0.6, -0.1>, 0.15) object { Stud scale 0.85 translate <Valve, 0.75, -0.1> Plastic(Red) } #end
    Plastic(Mix(Yellow, Orange, 0.25))
  }
#end

// Stands on its handle, 6 tall.
#macro Brush(Colour)
  union {
    cone { 0, 0.2, 3.6 * y, 0.36 Plastic(Honey) } object { Disc(0.45, 0.8, 0.1) translate 3.5 * y Plastic(White) }
    union { sphere { 4.8 * y, 0.66 } cone { 5.1 * y, 0.59, 6.2 * y, 0.05 } Plastic(Colour) }
  }
#end

// Of radius 1, brimming over.
#macro PaintPot(Height, Colour)
  union {
    Painted(Disc(1, Height, 0.08), White)
    union {
      torus { 0.92, 0.12 translate Height * y } sphere { 0, 1 scale <0.95, 0.16, 0.95> translate Height * y }
      #for (Drip, 0, 7) object { Rod(<0, Height, -0.95>, <0, Height * (0.88 - 0.08 * mod(Drip * 2, 3)), -0.95>, 0.13) rotate (24 * Drip - 80) * y } #end
      Disc(1.03, 0.18 * Height, 0.05)
      Plastic(Colour)
    }
  }
#end
