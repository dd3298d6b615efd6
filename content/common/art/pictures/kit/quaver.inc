// Written notes, and the colours of the scale from C to C. Needs kit.inc and parts.inc.

#declare ScaleColours = array[8] { Red, Orange, Yellow, Lime, Green, Aqua, Blue, Purple };

// About 2 studs tall, in the xy plane, around the origin.
#macro Quaver(Colour)
  union {
    object { Oval(<0, 0, 0>, <0.56, 0.43, 0.3>, Colour) rotate 20 * z translate <-0.3, -0.62, 0> }
    Bar(<0.13, -0.55, 0>, <0.13, 0.9, 0>, 0.13, Colour)
    Horn(<0.18, 0.85, 0>, 0.19, <0.62, 0.45, 0>, 0.14, Colour) Horn(<0.62, 0.45, 0>, 0.14, <0.6, 0.1, 0>, 0.09, Colour)
  }
#end
