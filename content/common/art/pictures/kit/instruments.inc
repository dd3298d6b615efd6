// Seven instruments, each about 4.5 studs long and centred on the origin. Needs kit.inc and parts.inc.

#declare Brass = Rgb(255, 190, 28);
#declare Silver = Rgb(196, 208, 228);

// The flare of a horn, along y.
#macro Flare(Length, Narrow, Wide)
  union {
    #for (I, 0, 11)
      cone { Length * I / 12 * y, Mix(Narrow, Wide, pow(I / 12, 3)), Length * (I + 1) / 12 * y, Mix(Narrow, Wide, pow((I + 1) / 12, 3)) }
    #end
    torus { Wide, 0.11 translate Length * y }
    Oval(Length * y, <Wide * 0.62, 0.03, Wide * 0.62>, Mix(Brown, Ink, 0.3))
    Plastic(Brass)
  }
#end

#macro Trumpet()
  union {
    Bar(<-2.1, 0.2, 0>, <0.6, 0.2, 0>, 0.15, Brass) Horn(<-2.15, 0.2, 0>, 0.24, <-1.8, 0.2, 0>, 0.12, Silver)
    object { Flare(1.7, 0.16, 0.95) rotate -90 * z rotate 16 * y translate <0.4, 0.2, 0> }
    Bow(<-1, -0.25, 0>, 0.45, 90, 270, 0.14, Brass) Bow(<0.6, -0.25, 0>, 0.45, -90, 90, 0.14, Brass) Bar(<-1, -0.7, 0>, <0.6, -0.7, 0>, 0.14, Brass)
    #for (I, -1, 1) Bar(<0.42 * I - 0.25, -0.75, -0.2>, <0.42 * I - 0.25, 0.5, -0.2>, 0.15, Brass) Puck(<0.42 * I - 0.25, 0.8, -0.2>, 0.18, 0.24, 0.06, Red) #end
  }
#end

#macro Tuba()
  union {
    object { Flare(3, 0.5, 1.35) rotate -10 * x translate <0.6, -1, 0> }
    Bow(<-0.2, -1, 0>, 0.8, 180, 360, 0.48, Brass) Horn(<-1, -1, 0>, 0.48, <-1, 0.3, 0>, 0.3, Brass)
    Bow(<-0.5, 0.3, 0>, 0.5, 0, 180, 0.28, Brass) Bar(<-1, 0.5, -0.2>, <-1.65, 1, -0.2>, 0.11, Brass) Ball(<-1.7, 1.03, -0.2>, 0.2, Silver)
    #for (I, -1, 1) Bar(<0.36 * I - 0.2, -1.1, -0.6>, <0.36 * I - 0.2, -0.1, -0.6>, 0.14, Silver) Puck(<0.36 * I - 0.2, 0.15, -0.6>, 0.16, 0.22, 0.06, Blue) #end
  }
#end

#macro Flute()
  union {
    Bar(-2.5 * x, 2.5 * x, 0.27, Silver) Oval(<-1.85, 0.03, -0.18>, <0.36, 0.24, 0.16>, White) Coin(<-1.85, 0.05, -0.3>, 0.12, 0.1, Ink)
    #for (I, 0, 4) Coin(<0.55 * I - 0.55, 0.05, -0.28>, 0.18, 0.16, Blue) #end
    #for (I, 0, 2) torus { 0.27, 0.08 rotate 90 * z translate (I = 0 ? -2.45 : 3.45 * I - 4.6) * x Plastic(Slate) } #end
  }
#end

#macro Violin()
  #local Wood = Mix(Brown, Red, 0.3);
  union {
    Coin(-1.15 * y, 1.02, 0.55, Wood) Coin(0.3 * y, 0.82, 0.56, Wood) Lump(-0.4 * y, <1.1, 1.2, 0.54>, 0.1, Wood)
    Lump(<0, 0.85, -0.3>, <0.36, 2.2, 0.2>, 0.07, Ink) Ball(<0, 2.25, -0.2>, 0.3, Wood) Pair(Bar(<0, 1.9, -0.2>, <0.42, 1.9, -0.2>, 0.08, Ink))
    Horn(<0, -1.25, -0.2>, 0.22, <0, -1.95, -0.25>, 0.1, Ink) Lump(<0, -0.75, -0.35>, <0.55, 0.13, 0.2>, 0.05, Cream)
    Pair(union {
      Bow(<0.62, -0.75, -0.28>, 0.2, 100, 190, 0.05, Ink) Bow(<0.32, -0.95, -0.28>, 0.22, 0, 40, 0.05, Ink) Bow(<0.68, -1.1, -0.28>, 0.17, 150, 300, 0.05, Ink)
      Bar(<0.08, -1.2, -0.46>, <0.08, 1.9, -0.42>, 0.025, White)
    })
  }
#end

#macro ViolinBow()
  union { Bar(<-1.9, 0.18, 0>, <1.9, 0.14, 0>, 0.07, Brown) Bar(-1.6 * x, 1.85 * x, 0.05, White) Lump(<-1.6, 0.07, 0>, <0.35, 0.3, 0.2>, 0.05, Ink) }
#end

#macro Guitar()
  union {
    Coin(-1.3 * y, 1.15, 0.6, Orange) Coin(-0.1 * y, 0.86, 0.61, Orange) Coin(<0, -0.45, -0.28>, 0.4, 0.1, Ink) Hoop(<0, -0.45, -0.3>, 0.44, 0.05, Yellow)
    Lump(<0, 1.1, -0.25>, <0.44, 2.2, 0.26>, 0.08, Brown) Lump(<0, 2.4, -0.25>, <0.64, 0.8, 0.28>, 0.1, Orange) Lump(<0, -1.6, -0.33>, <0.9, 0.24, 0.18>, 0.07, Brown)
    #for (I, -1, 1) Bar(<0.13 * I, -1.6, -0.44>, <0.13 * I, 2.2, -0.41>, 0.025, White) Pair(Ball(<0.43, 2.4 + 0.26 * I, -0.25>, 0.11, White)) #end
  }
#end

#macro Beater(Head) union { Bar(0 * x, 1.7 * x, 0.09, Cream) Ball(1.75 * x, 0.27, Head) } #end

#macro SideDrum()
  union {
    Puck(0 * y, 1.6, 1.7, 0.1, Blue) Puck(0.85 * y, 1.5, 0.16, 0.05, White) Rim(0.85 * y, 1.6, 0.15, Red) Rim(-0.8 * y, 1.6, 0.15, Red)
    #for (I, 0, 7) #for (Side, -1, 1, 2) Bar(vrotate(<0, 0.8, -1.68>, 45 * I * y), vrotate(<0, -0.8, -1.68>, (45 * I + 22.5 * Side) * y), 0.055, Yellow) #end #end
  }
#end

#macro ToyXylophone()
  #local Colours = array[6] { Red, Orange, Yellow, Green, Blue, Purple };
  union {
    #for (Side, -1, 1, 2) Bar(<-2.1, 0.95 * Side, 0.25>, <2.1, 0.4 * Side, 0.25>, 0.16, Brown) #end
    #for (I, 0, 5)
      Lump(<0.7 * I - 1.75, 0, 0>, <0.6, 2.8 - 0.25 * I, 0.3>, 0.12, Colours[I])
      #for (Side, -1, 1, 2) Ball(<0.7 * I - 1.75, Side * (0.92 - 0.095 * I), -0.13>, 0.1, White) #end
    #end
  }
#end

// A quaver, about 2 tall.
#macro Quaver(Colour)
  union { Oval(<-0.35, -0.65, 0>, <0.48, 0.38, 0.25>, Colour) Bar(<0.02, -0.6, 0>, <0.02, 0.9, 0>, 0.12, Colour) Horn(<0.1, 0.85, 0>, 0.17, <0.65, 0.35, 0>, 0.11, Colour) }
#end
