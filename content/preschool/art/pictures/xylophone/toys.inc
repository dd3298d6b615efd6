// The xylophone's parts, and the parrot. Needs kit.inc, parts.inc and quaver.inc.

#macro BarLength(Note) (9.3 - 0.46 * Note) #end   // Note runs from 0 to 7
#macro PinHeight(Note) (BarLength(Note) / 2 - 0.95) #end

#macro ChimeBar(Note)
  union {
    Lump(<0, 0, 0>, <3.4, BarLength(Note), 1>, 0.45, ScaleColours[Note])
    #for (End, -1, 1, 2) Oval(<0, End * PinHeight(Note), -0.5>, <0.36, 0.36, 0.25>, White) #end
    #for (Row, -1, 1, 2) Pair(Coin(<0.62, 0.62 * Row, -0.6>, 0.42, 0.45, ScaleColours[Note])) #end
  }
#end

#macro Mallet() union { Ball(<0, 0, 0>, 0.75, White) Hoop(-0.4 * z, 0.6, 0.1, Pink) Bar(0.1 * z, <1.9, -2.9, 0.1>, 0.2, Honey) Bar(<1.5, -2.3, 0.1>, <1.9, -2.9, 0.1>, 0.3, Brown) } #end

// Its feet are at y = 0. Sing opens the beak and the wings.
#macro Parrot(Sing, Blink)
  union {
    Lump(<0, 1.3, 0>, <2.3, 2.5, 1.8>, 0.85, Red) Oval(<0, 1.1, -0.75>, <0.7, 0.85, 0.25>, Yellow)
    Lump(<0, 3.2, -0.1>, <2.9, 2.4, 2.1>, 0.9, Red)
    #for (I, -1, 1) object { Oval(0.55 * y, <0.22, 0.55, 0.2>, (I = 0 ? Yellow : Orange)) rotate 32 * I * z translate <0, 4.15, -0.2> } #end
    Pair(Oval(<0.66, 3.45, -1.05>, <0.62, 0.68, 0.16>, White))
    #for (Side, -1, 1, 2) object { Eye(Blink) scale 0.43 translate <0.66 * Side, 3.5, -1.24> } #end
    Horn(<0, 3, -1.25>, 0.42, <0, 2.5 + 0.2 * Sing, -1.7>, 0.12, Yellow)
    Oval(<0, 2.45 - 0.15 * Sing, -1.1>, <0.36, 0.2 + 0.25 * Sing, 0.2>, Ink)
    Oval(<0, 2.3 - 0.4 * Sing, -1.15>, <0.33, 0.16, 0.3>, Orange)
    Pair(union {
      Oval(<0, -1.05, 0.1>, <0.4, 0.85, 0.45>, Blue) Oval(<0.05, -0.65, 0>, <0.45, 0.62, 0.55>, Yellow) Oval(<0.05, -0.3, -0.05>, <0.46, 0.52, 0.6>, Red)
      rotate (10 + 95 * Sing) * z translate <1.1, 2, -0.1>
    })
    Pair(Oval(<0.5, 0.08, -0.7>, <0.36, 0.2, 0.45>, Orange))
  }
#end
