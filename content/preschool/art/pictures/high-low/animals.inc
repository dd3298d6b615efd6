// The bird, the bear and the horn. Needs kit.inc and parts.inc. Sing opens the mouth and lifts the arms.

#macro Bluebird(Sing, Blink)
  union {
    Lump(<0, 1.5, 0>, <2.7, 2.6, 2.2>, 1, Aqua) Oval(<0, 0.85, -0.8>, <0.85, 0.6, 0.35>, Pale(Yellow, 0.3))
    #for (I, -1, 1) object { Oval(0.4 * y, <0.16, 0.42, 0.16>, Blue) rotate 30 * I * z translate <0, 2.65, -0.2> } #end
    #for (Side, -1, 1, 2) object { Eye(Blink) scale 0.42 translate <0.56 * Side, 2, -1.12> } #end
    Oval(<0, 1.55, -1.2>, <0.32, 0.17, 0.42>, Orange) Oval(<0, 1.38 - 0.28 * Sing, -1.15>, <0.24, 0.13, 0.32>, Orange)
    Oval(<0, 1.35, -1.1>, <0.22, 0.05 + 0.2 * Sing, 0.12>, Ink)
    Pair(Oval(<0.9, 1.4, -0.95>, <0.22, 0.15, 0.1>, Pink)) Pair(Oval(<0.45, 0.14, -0.5>, <0.3, 0.15, 0.45>, Orange))
    Pair(object { Oval(-0.55 * y, <0.28, 0.7, 0.5>, Blue) rotate (18 + 100 * Sing) * z translate <1.22, 1.6, 0> })
    rotate 8 * x
  }
#end

#macro BigBear(Sing, Blink)
  union {
    Lump(<0, 2, 0.2>, <4.8, 4, 3.2>, 1.2, Brown) Oval(<0, 1.8, -1.3>, <1.45, 1.4, 0.35>, Honey)
    Lump(<0, 5.2, -0.2>, <4.6, 3.4, 3>, 1, Brown)
    Pair(union {
      Knob(<0.5, 6.9, -0.3>, Brown) Coin(<1.9, 6.8, -0.5>, 0.8, 0.8, Brown) Coin(<1.93, 6.87, -0.85>, 0.45, 0.25, Honey)
      Lump(<1.9, 0.75, -1.5>, <1.6, 1.5, 1.8>, 0.65, Brown) Coin(<1.9, 0.75, -2.35>, 0.45, 0.2, Honey)
      object { Bar(<0, 0, 0>, <0, -1.4, -0.5>, 0.62, Brown) rotate (18 + 105 * Sing) * z translate <2.2, 3.3, -0.5> }
      Oval(<1.6, 4.8, -1.6>, <0.32, 0.22, 0.1>, Pink)
    })
    #for (Side, -1, 1, 2) object { Eye(Blink) scale 0.54 translate <1.02 * Side, 5.75, -1.74> } #end
    Oval(<0, 4.5, -1.65>, <1.1, 0.85, 0.5>, Pale(Honey, 0.3)) Oval(<0, 5, -2.1>, <0.38, 0.26, 0.2>, Ink)
    #if (Sing) Oval(<0, 4.3, -2.05>, <0.42, 0.42, 0.15>, Ink) Oval(<0, 4.12, -2.13>, <0.25, 0.16, 0.1>, Pink)
    #else Pair(Bow(<0.3, 4.65, -2.14>, 0.3, 190, 340, 0.06, Ink)) #end
    rotate 6 * x
  }
#end

#macro Gramophone()
  union {
    Studded(<0, 0.9, 0>, <3.4, 1.8, 2.4>, 0.25, Red) Coin(<0, 0.9, -1.2>, 0.5, 0.3, Yellow)
    Bar(<1.7, 0.9, 0>, <2.2, 0.9, 0>, 0.12, Grey) Bar(<2.2, 0.9, 0>, <2.2, 0.4, -0.3>, 0.12, Grey) Ball(<2.3, 0.4, -0.4>, 0.25, White)
    Tube(array[3] { <-0.6, 1.8, 0.3>, <-0.95, 2.6, 0.3>, <-0.4, 3.4, 0.1> }, 0.28, 0.42, Yellow)
    union {
      cone { 0, 0.4, 1.1 * y, 0.8 open } cone { 1.1 * y, 0.8, 1.8 * y, 1.6 open } Rim(1.8 * y, 1.6, 0.16, Orange) Ball(0.3 * y, 0.48, Brown)
      Plastic(Yellow) rotate -38 * z rotate -32 * x translate <-0.45, 3.3, 0.1>
    }
  }
#end
