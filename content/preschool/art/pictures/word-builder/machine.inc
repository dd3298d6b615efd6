// The word machine's parts. Needs kit.inc.

#macro Cog(Radius, Colour)
  union {
    object { Disc(Radius * 0.8, 0.45, 0.12) rotate -90 * x }
    #for (Tooth, 0, 7) object { Block(Radius * 0.38, Radius, 0.45, 0.1) translate -0.22 * z rotate 45 * Tooth * z } #end
    object { Round(Radius * 0.7, 0.6, White) rotate -90 * x }
    Plastic(Colour)
  }
#end

#macro LetterBrick(Colour) union { Block(4, 3.7, 1.5, 0.25) union { Studs(3, 1, 0) scale 1.25 translate 3.7 * y } Plastic(Colour) } #end
