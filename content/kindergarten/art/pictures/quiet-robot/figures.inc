// The robot and its watchers. Needs kit.inc and parts.inc.

// It faces a little to the right. Stride runs from -1 to 1, and Reach from 0 to 1.
#macro Robot(Stride, Reach)
  union {
    #for (Side, -1, 1, 2)
      Lump(<0.3 * Side + 0.28 * Stride * Side, 0.15 + max(0, 0.22 * Stride * Side), -0.1>, <0.55, 0.3, 0.7>, 0.13, Red)
      Bar(<0.28 * Side, 0.6, 0>, <0.3 * Side + 0.25 * Stride * Side, 0.25, 0>, 0.09, Grey)
      Bar(<0.55 * Side, 1, 0>, <0.88 * Side, 0.7 + Reach, -0.25>, 0.08, Grey) Ball(<0.9 * Side, 0.68 + 1.05 * Reach, -0.27>, 0.19, Yellow)
      Lump(<0.85 * Side, 1.75, 0>, <0.25, 0.5, 0.5>, 0.1, Yellow)
    #end
    Lump(0.82 * y, <1.1, 0.75, 0.85>, 0.16, Aqua) Coin(<0, 0.82, -0.45>, 0.2, 0.12, Pink)
    Lump(1.78 * y, <1.6, 1.2, 1.1>, 0.26, Aqua) Lump(<0, 1.76, -0.45>, <1.32, 0.92, 0.3>, 0.14, White)
    Face(<0, 1.78, -0.62>, 0.46)
    Bar(2.3 * y, <-0.12 * Stride, 2.7, 0>, 0.05, Grey) Ball(<-0.13 * Stride, 2.78, 0>, 0.16, Red)
    rotate -16 * y translate 0.05 * abs(Stride) * y
  }
#end

#macro Ears(Wide, Colour) Pair(union { Coin(<Wide, 0.2, 0>, 0.4, 0.3, Colour) Coin(<Wide, 0.2, -0.1>, 0.24, 0.2, Pink) }) #end

#macro Watcher(Asleep)
  union {
    Bar(0.5 * y, 1.3 * y, 0.12, Grey) Lump(1.35 * y, <1.2, 0.3, 0.8>, 0.1, Slate)
    Lump(<0, 0, 0>, <1.55, 1.35, 1.2>, 0.45, Purple) Ears(0.98, Purple)
    #if (Asleep)
      Oval(<0, 0.1, -0.6>, <0.52, 0.55, 0.12>, Pale(Purple, 0.6)) Bow(<0, 0.3, -0.74>, 0.42, 205, 335, 0.06, Ink)
      #for (Lash, -1, 1) object { Bar(-0.42 * y, -0.58 * y, 0.04, Ink) rotate 35 * Lash * z translate <0, 0.3, -0.74> } #end
    #else object { Eye(0) scale 0.5 translate <0, 0.1, -0.62> } #end
  }
#end

#macro Lamp()
  union { Horn(0.55 * y, 0.45, -0.2 * y, 0.85, Red) Oval(-0.75 * y, <0.95, 0.45, 0.9>, Yellow) Face(<0, 0.02, -0.9>, 0.42) }
#end

#macro Drone(Spin)
  union {
    Lump(<0, 0, 0>, <1.6, 1.15, 1.2>, 0.5, Orange) Ears(0.98, Orange) Face(<0.12, 0.05, -0.62>, 0.44)
    Bar(0.5 * y, 0.9 * y, 0.08, Grey) object { Oval(0.92 * y, <1.15, 0.08, 0.22>, White) rotate Spin * y } Ball(y, 0.14, Red)
    Pair(Ball(<0.42, -0.62, 0>, 0.2, Yellow))
  }
#end
