// The five townsfolk: one small body, with a head, a hat and a tool for each job.
// Needs kit.inc, and poses.inc and parts.inc of the cast.

#macro Painted(Thing, Colour) object { Thing Plastic(Colour) } #end
#macro Mirrored(Thing) object { Thing } object { Thing scale <-1, 1, 1> } #end
#macro Facer(Radius, Depth, Place, Colour) object { Disc(Radius, Depth, 0.14) rotate -90 * x translate Place Plastic(Colour) } #end

// Features is the rest of the head. The tool is held in the far hand, which does not wave.
#macro Townie(Fur, Coat, Features, Front, Tool)
  union {
    object { Courses(3.9, 3, 3, 0.85, 2, Coat) translate 0.6 * y }
    object { Front translate <0, 2, -1.5> }
    #for (Side, -1, 1, 2) object { Block(1.5, 1, 2.2, 0.45) translate <1.05 * Side, 0, -0.5> Striding(Side) Plastic(Fur) } #end
    Arm(1, <1.85, 3, -0.5>, 1.15, Coat, Oval(<0, 0, 0>, <0.72, 0.72, 0.72>, Fur))
    Painted(Rod(<-1.8, 2.8, -0.5>, <-2.4, 2, -1.4>, 0.56), Coat) Oval(<-2.5, 1.8, -1.9>, <0.66, 0.66, 0.66>, Fur)
    object { Tool translate <-2.9, 2, -2.1> }
    union {
      Courses(5.6, 4.1, 3.6, 1.15, 3, Fur)
      #for (Side, -1, 1, 2) object { Eye(0) scale 0.68 translate <1.25 * Side, 2.45, -1.87> } Cheek(<2 * Side, 1.2, -1.78>) #end
      object { Features } OnNeck(3.4)
    }
    transform Hopping
  }
#end

#macro Muzzle(Colour, Nose)
  union {
    object { Block(2.5, 1.65 + 0.3 * Mouth, 1.4, 0.6) translate <0, -0.3 * Mouth, 0.7> Plastic(Colour) }
    Oval(<0, 1.42, -0.05>, <0.45, 0.32, 0.3>, Nose)
    object { Smile(1.6, 0.32, 0.75) translate <0, 0.9, -0.04> }
    translate <0, 0.2, -2.4>
  }
#end

#macro Postie()
  #local Features = union {
    Muzzle(White, Ink)
    Mirrored(union {
      Painted(Slab(array[3] { <1.5, 3.7>, <2.6, 3.2>, <2.8, 5.6> }, 1, 0.3), Orange)
      object { Slab(array[3] { <2, 4.1>, <2.5, 3.9>, <2.6, 5.1> }, 0.4, 0.12) translate -0.4 * z Plastic(White) }
    })
    object { Round(3.2, 1.3, Blue) translate <0, 3.9, -0.3> } Oval(<0, 4.05, -1.6>, <1.7, 0.2, 1.2>, Blue) Facer(0.4, 0.3, <0, 4.7, -1.8>, Yellow)
  }
  #local Letter = union {
    Painted(Block(2.7, 1.9, 0.3, 0.1), White) Mirrored(Painted(Rod(<1.2, 1.75, -0.15>, <0, 0.8, -0.15>, 0.06), Honey))
    Facer(0.36, 0.3, <0, 0.85, -0.05>, Red) rotate 14 * z
  }
  #local Strap = union { Painted(Rod(<-1.3, 1.2, 0>, <1.1, -0.5, 0>, 0.2), Brown) object { Block(1.7, 1.3, 0.8, 0.3) translate <0.9, -1.3, -0.1> Plastic(Red) } }
  Townie(Orange, Blue, Features, Strap, Letter)
#end

#macro Baker()
  #local Rose = Mix(Pink, Red, 0.12);
  #local Features = union {
    object { Facer(0.68, 0.8, <0, 0, 0>, Rose) scale <1.35, 1, 1> translate <0, 1.62, -1.7> }
    Mirrored(Oval(<0.33, 1.62, -2.5>, <0.14, 0.24, 0.06>, Ink))
    object { Smile(1.5, 0.26, 0.4) translate <0, 0.8, -1.84> }
    Mirrored(Painted(Slab(array[3] { <1.8, 3.9>, <2.7, 3>, <3.2, 4.5> }, 0.9, 0.3), Rose))
    object { Disc(1.6, 1.3, 0.2) translate 3.9 * y Plastic(White) }
    #for (Puff, 0, 5) sphere { vrotate(<1.2, 5.6, 0>, 60 * Puff * y), 0.95 Plastic(White) } #end
  }
  #local Cake = union {
    Painted(Disc(1.4, 0.25, 0.1), White) Painted(Disc(1.15, 1.3, 0.2), Brown)
    object { Disc(1.22, 0.55, 0.25) translate y Plastic(Pale(Yellow, 0.4)) } sphere { 1.85 * y, 0.42 Plastic(Red) } translate <-0.2, 0.3, 0>
  }
  #local Apron = union { object { Block(2.6, 2.2, 0.4, 0.19) translate -1.3 * y Plastic(White) } Facer(0.35, 0.3, <0, -0.3, -0.1>, Red) }
  Townie(Pale(Pink, 0.2), Aqua, Features, Apron, Cake)
#end

#macro Firefighter()
  #local Hide = Rgb(166, 184, 220);
  #local Features = union {
    Mirrored(union { Facer(1.6, 0.6, <3.1, 2.2, 0.2>, Hide) Facer(1.05, 0.3, <3.25, 2.2, -0.25>, Pale(Pink, 0.25)) })
    object { Arc(<0, 0>, 1, 180, 320 + 30 * Mouth, 0.52) rotate 35 * y translate <0.82, 1.6, -2.6> Plastic(Hide) }
    object { Smile(1.3, 0.25, 0.4) translate <-0.55, 0.8, -1.84> }
    object { Block(3.9, 2.2, 3.2, 1) translate 3.4 * y Plastic(Red) } Oval(<0, 4, -0.2>, <2.8, 0.25, 2.4>, Red)
    object { Star(Yellow) scale 0.6 translate <0, 4.8, -1.7> }
  }
  #local Bucket = union {
    cone { -1.7 * y, 0.8, -0.1 * y, 1.1 Plastic(Red) } Oval(-0.1 * y, <1, 0.2, 1>, Aqua)
    Painted(Arc(<0, -0.1>, 1.05, 0, 180, 0.1), White) translate <-0.3, -0.2, -0.3>
  }
  #local Band = union { object { Block(3.2, 0.5, 0.4, 0.15) translate -0.7 * y Plastic(White) } Facer(0.25, 0.3, <0, 0.4, 0.1>, Red) }
  Townie(Hide, Yellow, Features, Band, Bucket)
#end

#macro Gardener()
  #local Fawn = Rgb(214, 176, 150);
  #local Features = union {
    Muzzle(White, Pink)
    Mirrored(union { Facer(1.35, 0.6, <2.8, 4.3, -0.3>, Fawn) Facer(0.9, 0.3, <2.8, 4.3, -0.75>, Pink) })
    #for (Whisker, -1, 1, 2) Mirrored(Painted(Rod(<1.2, 1.1, -2.2>, <3, 1.1 + 0.35 * Whisker, -2.2>, 0.05), Ink)) #end
    Oval(<0, 4.1, -0.5>, <2.2, 0.22, 2.2>, Yellow) object { Round(2.4, 1.3, Yellow) translate <0, 4, -0.4> }
    torus { 1.2, 0.2 translate <0, 4.45, -0.4> Plastic(Red) }
  }
  #local Bloom = union {
    cone { -0.5 * y, 0.6, 0.7 * y, 0.85 Plastic(Mix(Orange, Red, 0.4)) } Painted(Rod(0.5 * y, 2 * y, 0.12), Green)
    #for (Petal, 0, 5) sphere { vrotate(0.62 * x, 60 * Petal * z) + 2.2 * y, 0.4 Plastic(Purple) } #end
    sphere { <0, 2.2, -0.2>, 0.4 Plastic(Yellow) } rotate 12 * z translate <-0.4, 0, -0.3>
  }
  #local Bib = union { object { Block(1.8, 1.1, 0.4, 0.19) translate -0.9 * y Plastic(Lime) } Mirrored(Facer(0.25, 0.3, <0.8, 0.6, 0.1>, Yellow)) }
  Townie(Fawn, Green, Features, Bib, Bloom)
#end

#macro Doctor()
  #local Features = union {
    Muzzle(Pale(Honey, 0.7), Brown)
    #for (Lock, -1, 9) Facer(1.05, 1.6, vrotate(2.8 * x, 22.5 * Lock * z) * <1, 0.95, 1> + <0, 1.9, 0.9>, Mix(Orange, Brown, 0.55)) #end
    Mirrored(Facer(0.7, 0.6, <2.1, 4.1, -0.6>, Honey))
    Facer(0.72, 0.3, <0, 3.9, -1.75>, White) Facer(0.42, 0.3, <0, 3.9, -1.85>, Aqua)
  }
  #local Bag = union {
    Painted(Block(2.3, 1.7, 1, 0.35), Green) Painted(Arc(<0, 1.6>, 0.55, 0, 180, 0.13), Green)
    object { Block(1.1, 0.36, 0.3, 0.08) translate <0, 0.67, -0.45> Plastic(White) } object { Block(0.36, 1.1, 0.3, 0.08) translate <0, 0.3, -0.45> Plastic(White) }
    translate <-0.1, -1.9, -0.7>
  }
  #local Stethoscope = union { Painted(Arc(<0, 1.1>, 1, 180, 360, 0.13), Blue) Painted(Rod(0.1 * y, -0.5 * y, 0.13), Blue) Facer(0.42, 0.35, <0, -0.6, 0>, Aqua) }
  Townie(Honey, White, Features, Stethoscope, Bag)
#end
