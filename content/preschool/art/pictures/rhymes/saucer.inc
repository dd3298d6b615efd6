// A flying saucer with two domes, 10.6 studs across. Needs kit.inc and parts.inc.
// The domes are backdrops, drawn behind their passengers. Lamp is 0 or 1: which lamps are lit.
#macro Saucer(Colour, Lamp)
  union {
    Pair(union {
      object { Coin(<0, 0, 0>, 2.4, 0.3, Pale(Aqua, 0.8)) finish { emission 0.7 diffuse 0.3 specular 0 } no_shadow }
      Hoop(-0.2 * z, 2.42, 0.15, Aqua) Knob(2.5 * y, Yellow)
      transform Upright translate <2.55, 2.5, 0>
    })
    Oval(-0.2 * y, <5.3, 0.85, 2.4>, Colour) Oval(-0.9 * y, <2.6, 0.9, 1.6>, Grey)
    torus { 5.1, 0.24 scale <1, 1, 0.47> translate -0.25 * y Plastic(White) }
    #for (I, -3, 3) sphere { vrotate(-5.1 * z, 23 * I * y) * <1, 1, 0.49> - 0.2 * y, 0.36 #if (mod(I + 4 + Lamp, 2)) Glow(Yellow) #else Plastic(Orange) #end } #end
  }
#end
