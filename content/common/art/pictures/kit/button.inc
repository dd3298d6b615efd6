// A round button in the xy plane, with a white rim; its face is at z = -0.4. Needs kit.inc.

#macro Button(Radius, Colour)
  union {
    object { Disc(Radius, 0.4, 0.15) Plastic(Colour) }
    torus { Radius, 0.1 + 0.04 * Radius translate 0.35 * y Plastic(White) finish { emission 0.5 } }
    rotate -90 * x
  }
#end
