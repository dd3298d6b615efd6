// The catcher and the bugs. Needs kit.inc, parts.inc and critter.inc.
#macro Catcher(Stride)
  union {
    Critter(Orange, Blue, CatEars, Stride, 0.1)
    Bar(<0.9, 0.65, -0.5>, <1.2, 1.35, -0.6>, 0.07, Purple)
    Hoop(<1.3, 1.65, -0.6>, 0.3, 0.08, Pink)
  }
#end

#macro Feelers(At, Colour)
  Pair(union { Bar(At + 0.2 * x, At + <0.42, 0.45, 0>, 0.045, Ink) Ball(At + <0.44, 0.5, 0>, 0.12, Colour) })
#end

#macro Legs(Wide, Stride)
  union { #for (Side, -1, 1, 2) #for (N, 0, 1) Ball(<Side * (Wide - 0.35 * N), 0.14 + max(0, 0.14 * Stride * Side * (2 * N - 1)), -0.3 * N>, 0.16, Ink) #end #end }
#end

#macro Ladybird(Stride)
  union {
    Oval(<0, 0.8, 0.35>, <0.92, 0.78, 0.8>, Red)
    Pair(union { Ball(<0.55, 1.25, 0.15>, 0.2, Ink) Ball(<0.76, 0.8, 0.15>, 0.18, Ink) })
    Knob(<0, 1.55, 0.35>, Red)
    Lump(<0, 0.62, -0.5>, <1.2, 0.9, 0.7>, 0.3, Cream) Face(<0, 0.62, -0.88>, 0.4)
    Feelers(<0, 1, -0.55>, Yellow) Legs(0.8, Stride)
  }
#end

#macro Bee(Flap)
  union {
    Lump(<0, 0.95, 0>, <1.35, 1.3, 1.2>, 0.5, Yellow)
    Lump(<0, 0.5, 0>, <1.3, 0.2, 1.18>, 0.09, Ink) Knob(<0, 1.6, 0>, Yellow)
    Pair(object { Oval(0.5 * x, <0.52, 0.3, 0.08>, Glass) rotate (30 + 25 * Flap) * z translate <0.5, 1.1, 0.3> })
    Face(<0, 1.1, -0.62>, 0.42) Feelers(<0, 1.55, -0.2>, Pink)
    translate 0.15 * y
  }
#end

#macro Beetle(Stride)
  union {
    Studded(<0, 0.95, 0.3>, <1.9, 1.5, 1.6>, 0.4, Purple)
    Lump(<0, 0.72, -0.6>, <1.4, 1.05, 0.7>, 0.32, Pale(Purple, 0.5)) Face(<0, 0.72, -0.98>, 0.47)
    Feelers(<0, 1.2, -0.7>, Lime) Legs(0.92, Stride)
  }
#end

#macro SoapBubble(Radius)
  sphere {
    0, Radius no_shadow
    pigment { slope { vrotate(-z, Tilt * x), 0.5, 1 } colour_map { [0 rgbt <0.75, 0.35, 1, 0.05>] [0.35 rgbt <0.2, 0.7, 1, 0.35>] [0.62 rgbt <0.7, 0.95, 1, 0.85>] [1 rgbt <1, 1, 1, 0.94>] } }
    finish { ambient 0 emission 0.85 diffuse 0.15 specular 1 roughness 0.006 }
  }
#end
