// A seesaw in parts. The plank turns about the origin, and the stand's pin is at y = 2.6.

#macro SeesawPlank(Half)
  union {
    #for (X, 1 - Half, Half - 1, 2)
      object { TallBrick(2, 2, 0.7, (mod(X + Half - 1, 4) ? White : Red)) translate <X, -0.35, 0> }
    #end
  }
#end

#macro SeesawStand()
  union {
    Plate(5, 3, Yellow)
    object { Slab(array[3] { <-1.7, 0.7>, <1.7, 0.7>, <0, 2.9> }, 0.7, 0.35) translate -1.2 * z Plastic(Blue) }
    object { Round(1.1, 0.3, Yellow) rotate -90 * x translate <0, 2.6, -1.55> }
  }
#end

#macro SeesawTray(Width, Colour)   // riders stand at y = 0.9
  union {
    Block(Width, 0.9, 2.4, 0.3)
    #for (Side, -1, 1, 2) torus { 0.42, 0.14 rotate 90 * x translate <Side * (Width / 2 - 0.3), 0.95, -0.9> Plastic(Yellow) } #end
    Plastic(Colour)
  }
#end
