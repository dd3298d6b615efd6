// The buildings of Music.
// render props/music-house/drum.png 160x184
// render props/music-house/organ.png 160x184
// render props/music-house/piano.png 160x184
// render props/music-house/belfry.png 160x184
// render props/music-house/guitar.png 160x184
// render props/music-house/trumpet.png 160x184
#version 3.7;
#include "kit.inc"
#include "building.inc"

#ifdef (Is_drum)
  Stand(union {
    Drum(3.7, 5.4, Red) Doorway(<0, 0.2, -3.9>, Blue)
    Stick(<-3, 6, 0>, <1.8, 9.4, 0>, Blue) Stick(<3, 6, -0.4>, <-1.8, 9.4, -0.4>, Green)
    translate 1.2 * z
  })
#end
#ifdef (Is_organ)
  #declare Pipes = array[7] { Red, Orange, Yellow, Green, Aqua, Blue, Purple };
  Stand(union {
    Walls(8, 3, 3, White) Doorway(<0, 0, -1.5>, Purple) Window(<-2.6, 1.2, -1.5>) Window(<2.6, 1.2, -1.5>)
    #for (Pipe, 0, 6)
      union {
        Round(1.1, 6.6 - 1.15 * abs(Pipe - 3), Pipes[Pipe]) Oval(<0, 1.2, -0.5>, <0.28, 0.36, 0.1>, Ink)
        translate <1.12 * (Pipe - 3), 3.6, -0.4>
      }
    #end
  })
#end
#ifdef (Is_piano)
  Stand(union {
    Walls(8, 3, 6, Blue) Doorway(<0, 0, -1.5>, Yellow)
    union {
      #for (Key, 0, 6)
        object { Block(1.08, 3, 0.5, 0.12) translate 1.12 * (Key - 3) * x Plastic(White) finish { emission 0.45 } }
        #if (Key != 2 & Key != 6) object { Block(0.66, 1.8, 0.6, 0.12) translate <1.12 * (Key - 2.5), 1.2, -0.25> Plastic(Ink) } #end
      #end
      rotate 20 * x translate <0, 3.3, -2.6>
    }
    object { Note(Red) scale 1.25 translate <-1.7, 9, 0> } object { Note(Yellow) scale 1.1 rotate -12 * z translate <1.8, 8.8, 0> }
  })
#end
#ifdef (Is_belfry)
  Stand(union {
    Walls(6, 3, 3, Pink) Doorway(<0, 0, -1.5>, Green)
    #for (Side, -1, 1, 2) At(Round(0.9, 4.4, White), <2.5 * Side, 3.6, -0.5>) #end
    object { Bell(Yellow) scale 1.1 translate <0, 4.2, -0.6> }
    Roof(7, 3, 8, Green)
  })
#end
#ifdef (Is_guitar)
  Stand(union {
    Walls(7, 3, 1, Green)
    union {
      At(Dial(2.7, 1.4, Orange), 2.6 * y) At(Dial(2, 1.38, Orange), 5.2 * y) At(Dial(0.95, 1.45, Ink), 4.4 * y)
      object { Block(1, 4.4, 0.6, 0.15) translate <0, 5.6, -1.25> Plastic(Brown) }
      object { Block(1.6, 1.6, 0.7, 0.25) translate <0, 9.4, -1.25> Plastic(Red) }
      object { Block(2, 0.5, 0.5, 0.15) translate <0, 1.8, -1.5> Plastic(Brown) }
      #for (String, -1, 1) Painted(Rod(<0.45 * String, 2.1, -1.65>, <0.28 * String, 9.8, -1.65>, 0.055), White) #end
      #for (Peg, 0, 3) sphere { <2.1 * mod(Peg, 2) - 1.05, 9.85 + 0.7 * div(Peg, 2), -1.2>, 0.26 Plastic(White) } #end
      scale 0.88 rotate -14 * z translate <-0.6, 1.2, 0.2>
    }
  })
#end
#ifdef (Is_trumpet)
  Stand(union {
    Walls(7, 3, 4, Purple) Doorway(<1.4, 0, -1.5>, Orange) Window(<-1.6, 1.6, -1.5>) At(Course(8, 3, Aqua), 4.8 * y)
    object { Trumpet() scale 1.35 rotate <0, 28, 16> translate 8 * y }
  })
#end
