// The toadstools and the bat. Needs kit.inc and parts.inc.

#declare Caps = array[5] { Red, Orange, Green, Blue, Pink };

// The higher its note, from 0 to 4, the taller it is.
#macro Toadstool(Note, Sing)
  #local Top = 2.9 + 0.6 * Note;
  #local Cap = Pale(Caps[Note], 0.18 * Sing);
  union {
    object { Disc(1.3, Top + 0.3, 0.6) Plastic(Pale(Honey, 0.8)) finish { emission 0.5 diffuse 0.55 } }
    union {
      #for (Side, -1, 1, 2) object { Eye(0) scale 0.37 rotate -22 * Side * y translate <0.5 * Side, 0.4, -1.24> } #end
      Pair(Oval(<0.85, -0.2, -0.98>, <0.2, 0.15, 0.12>, Pink))
      #if (Sing) Oval(<0, -0.42, -1.25>, <0.34, 0.42, 0.14>, Ink) Oval(<0, -0.6, -1.33>, <0.2, 0.15, 0.1>, Pink) #else Smile(<0, -0.3, -1.3>, 0.4) #end
      translate (Top - 1.45) * y
    }
    union {
      intersection { sphere { 0, 1.8 } plane { -y, 0 } } torus { 1.62, 0.28 } object { Stud translate 1.8 * y }
      #for (I, -2, 2) object { Oval(-1.74 * z, <0.33, 0.33, 0.12>, White) rotate (22 + 26 * mod(I + 2, 2)) * x rotate 38 * I * y } #end
      Plastic(Cap) finish { emission 0.33 + 0.5 * Sing } no_shadow
      rotate (14 + 6 * Sing) * x translate (Top + 0.25 * Sing) * y
    }
  }
#end

// Around the origin. Wings is 0 for wrapped up asleep, 1 for up and 2 for down.
#macro CaveBat(Wings)
  #local Fur = Pale(Purple, 0.15);
  union {
    Lump(<0, 0, 0>, <1.9, 2.1, 1.5>, 0.7, Fur)
    Pair(Cutout(array[3] { <0.25, 0.9>, <0.8, 0.7>, <0.85, 1.5> }, -0.2, 0.3, 0.1, Fur))
    Pair(Bar(<0.3, -0.9, 0>, <0.3, -1.35, 0>, 0.11, Orange)) Pair(Oval(<0.62, -0.15, -0.7>, <0.17, 0.12, 0.08>, Pink))
    #for (Side, -1, 1, 2) object { Eye((Wings = 0)) scale 0.32 translate <0.4 * Side, 0.3, -0.78> } #end
    Smile(<0, -0.2, -0.76>, 0.28)
    #if (Wings = 0) Pair(object { Oval(<0, 0, 0>, <0.65, 0.36, 0.4>, Purple) rotate 35 * z translate <0.5, -0.68, -0.55> })
    #else Pair(union {
      #for (I, 0, 2) object { Cutout(array[3] { <0, 0>, <1.25 - 0.15 * I, -0.3>, <1.45 - 0.15 * I, 0.25> }, 0, 0.25, 0.1, Mix(Purple, Pink, 0.35)) rotate -28 * I * z } #end
      rotate (75 - 38 * Wings) * z translate <0.75, -0.1, 0.1>
    })
    #end
  }
#end
