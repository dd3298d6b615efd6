// The buildings of Words.
// render props/words-house/a.png 160x184
// render props/words-house/b.png 160x184
// render props/words-house/c.png 160x184
// render props/words-house/books.png 160x184
// render props/words-house/library.png 160x184
// render props/words-house/post.png 160x184
#version 3.7;
#include "kit.inc"
#include "building.inc"

#macro BlockHouse(Letter, Wall, Top)
  union {
    Walls(6, 3, 6, Wall)
    object { Block(4.4, 4.2, 0.3, 0.14) translate <0, 2.75, -1.5> Plastic(White) finish { emission 0.45 } }
    object { Letter scale 1.4 translate <0, 4.85, -1.7> Plastic(Top) }
    object { Doorway(0, Top) scale 0.9 translate -1.5 * z }
    Roof(7, 3, 7.2, Top)
  }
#end

// Upright, with its spine to the child.
#macro Book(Thick, Height, Colour)
  union {
    Painted(Block(Thick, Height, 3.4, 0.3), Colour)
    object { Block(Thick - 0.5, Height, 3, 0.05) translate <0, 0.04, 0.22> Plastic(White) }
    #for (Band, 0.12, 0.9, 0.72) object { Block(Thick + 0.04, 0.3, 1, 0.12) translate <0, Height * Band, -1.25> Plastic(Yellow) } #end
    object { Block(Thick * 0.55, Height * 0.22, 0.2, 0.09) translate <0, Height * 0.52, -1.7> Plastic(White) }
  }
#end

#ifdef (Is_a) Stand(BlockHouse(union { Rod(<-0.8, -1, 0>, y, 0.22) Rod(<0.8, -1, 0>, y, 0.22) Rod(<-0.5, -0.35, 0>, <0.5, -0.35, 0>, 0.22) }, Yellow, Red)) #end
#ifdef (Is_b)
  Stand(BlockHouse(union {
    Rod(<-0.6, -1, 0>, <-0.6, 1, 0>, 0.22) Arc(<0.05, 0.53>, 0.47, 90, -90, 0.22) Arc(<0.15, -0.47>, 0.53, 90, -90, 0.22)
    #for (Bar, -1, 1) Rod(<-0.6, Bar + 0.06 * (Bar = 0), 0>, <0.1, Bar + 0.06 * (Bar = 0), 0>, 0.22) #end
  }, Pink, Blue))
#end
#ifdef (Is_c) Stand(BlockHouse(object { Arc(<0.15, 0>, 1, 48, 312, 0.22) scale <0.9, 1, 1> }, Aqua, Purple)) #end
#ifdef (Is_books)
  Stand(union {
    At(Book(1.8, 8, Red), -3.4 * x) At(Book(2.6, 9.6, Blue), -1.2 * x) At(Book(1.7, 7.4, Green), 0.95 * x)
    object { Book(1.5, 7.4, Orange) translate 0.75 * x rotate 10 * z translate 3.05 * x }
    Doorway(<-1.2, 0, -1.85>, Red)
  })
#end
#ifdef (Is_library)
  Stand(union {
    Walls(8, 3, 4, Purple) Doorway(<0, 0, -1.5>, Green) Window(<-2.6, 1.8, -1.5>) Window(<2.6, 1.8, -1.5>)
    At(Plate(9, 4, White), 4.8 * y)
    #for (Side, -1, 1, 2)
      union {
        object { Block(4, 4.9, 0.3, 0.14) translate <2, 0, 0.3> Plastic(Red) }
        object { Block(3.6, 4.4, 0.6, 0.25) translate <1.8, 0.3, 0> Plastic(White) finish { emission 0.45 } }
        #for (Line, 0, (Side < 0 ? 1 : 4)) Painted(Rod(<0.7, 1 + 0.7 * Line, -0.3>, <2.9, 1 + 0.7 * Line, -0.3>, 0.09), Blue) #end
        #if (Side < 0) object { Star(Orange) translate <1.8, 3.3, -0.3> } #end
        rotate 14 * y scale <Side, 1, 1> rotate 12 * x translate 5.3 * y
      }
    #end
  })
#end
#ifdef (Is_post)
  Stand(union {
    Walls(7, 3, 4, Red) Doorway(<-1.4, 0, -1.5>, Blue) Window(<1.6, 1.6, -1.5>) At(Course(8, 3, Blue), 4.8 * y)
    union {
      object { Block(5.6, 3.7, 0.6, 0.25) Plastic(White) finish { emission 0.45 } }
      #for (Side, -1, 1, 2) Painted(Rod(<2.5 * Side, 3.4, -0.3>, <0, 1.5, -0.3>, 0.1), Blue) Painted(Rod(<2.5 * Side, 0.3, -0.3>, <0.8 * Side, 2.05, -0.3>, 0.07), Aqua) #end
      At(Dial(0.55, 0.3, Red), <0, 1.6, -0.3>)
      rotate 7 * z translate 6.3 * y
    }
  })
#end
