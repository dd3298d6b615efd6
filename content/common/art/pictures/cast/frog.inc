// The frog, who hosts Music. Needs parts.inc.
#declare Skin = Mix(Green, Lime, 0.42);
#declare DarkSkin = Green;
#declare Belly = Pale(Mix(Yellow, Lime, 0.2), 0.45);

#macro FrogHead()
  union {
    Courses(7.4, 3.4, 4, 1.1, 2, Skin)
    union { Studs(1, 2, 0) scale 1.35 translate 3.4 * y Plastic(Skin) }
    #for (Side, -1, 1, 2)
      union {
        object { Block(2.6, 3, 2.4, 0.8) translate -1.6 * y Plastic(Skin) }
        object { Stud scale 1.35 translate 1.4 * y Plastic(Skin) }
        object { Eye(Blink) scale 0.92 translate -1.24 * z }
        translate <1.95 * Side, 3.75 + 0.3 * Ears, -0.85>
      }
      Cheek(<2.72 * Side, 1.45, -1.98>)
      Oval(<0.35 * Side, 2.35, -1.98>, <0.11, 0.09, 0.08>, Ink)
    #end
    object { Smile(4.2, 0.55, 1) translate <0, 1.95, -2.03> }
  }
#end

// Three round-tipped fingers, pointing down.
#macro Fingers(Spread)
  union {
    #for (Finger, -1, 1)
      union { cylinder { 0, -0.8 * y, 0.24 } sphere { -0.85 * y, 0.34 } translate 0.3 * y rotate Spread * Finger * z translate 0.15 * Finger * x }
    #end
    object { Block(1.05, 0.9, 0.95, 0.38) translate -0.25 * y }
    Plastic(Mix(Lime, Yellow, 0.3))
  }
#end

#macro BowTie(Colour)
  union {
    #for (Side, -1, 1, 2) object { Slab(array[3] { <0.2, 0>, <1.1, -0.42>, <1.1, 0.42> }, 0.55, 0.2) scale <Side, 1, 1> } #end
    object { Round(0.8, 0.45, Colour) rotate -90 * x }
    Plastic(Colour)
  }
#end

#macro Frog()
  union {
    object { Courses(4.2, 3.7, 3.2, 0.8, 2, Skin) translate 0.2 * y }
    object { Block(2.7, 2.8, 1.2, 0.58) translate <0, 0.45, -1.2> Plastic(Belly) }
    object { BowTie(Red) rotate 8 * Wag * z translate <0, 3, -2> }
    #for (Side, -1, 1, 2)
      Arm(Side, <1.85, 3.1, -1.1>, 0.9, Skin, Fingers(42))
      union {
        union { Block(1.7, 2.5, 2.4, 0.6) Studs(1, 1, 2.5) rotate -(24 - 20 * Bounce) * z translate <2.45, 0.45, 0.4> Plastic(DarkSkin) }
        object { Fingers(36) scale <1.35, 1.5, 0.9> rotate <90, -35, 0> translate <3, 0.35, -1.1> }
        scale <Side, 1, 1> Striding(Side)
      }
    #end
    object { FrogHead() OnNeck(3.65) }
    transform Hopping
  }
#end
