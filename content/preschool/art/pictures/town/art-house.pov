// The buildings of Art.
// render props/art-house/crayons.png 160x184
// render props/art-house/pot.png 160x184
// render props/art-house/rainbow.png 160x184
// render props/art-house/easel.png 160x184
// render props/art-house/palette.png 160x184
// render props/art-house/jar.png 160x184
#version 3.7;
#include "kit.inc"
#include "building.inc"
#declare Paints = array[6] { Red, Orange, Yellow, Green, Blue, Purple };

#macro Crayon(Height, Colour)
  union {
    Disc(0.7, Height, 0.1) cone { Height * y, 0.58, (Height + 1.4) * y, 0.16 } sphere { (Height + 1.38) * y, 0.16 }
    object { Disc(0.73, 0.3, 0.05) translate (Height - 0.9) * y Plastic(White) }
    Plastic(Colour)
  }
#end

#ifdef (Is_crayons)
  Stand(union {
    Walls(8, 3, 4, Yellow) Doorway(<0, 0, -1.5>, Green) Window(<-2.6, 2, -1.5>) Window(<2.6, 2, -1.5>)
    #for (N, 0, 4) At(Crayon(7.2 + 0.8 * mod(N * 2, 3), Rainbow[N]), <1.5 * (N - 2), 0, -0.2>) #end
  })
#end
#ifdef (Is_pot)
  Stand(union {
    object { PaintPot(1.7, Blue) scale 3.3 } Doorway(<0, 0, -3.35>, Red)
    object { Brush(Red) rotate -22 * z translate <0.4, 4.6, 0> }
    translate 1 * z
  })
#end
#ifdef (Is_rainbow)
  Stand(union {
    #for (Band, 0, 5) object { Arc(<0, 4.6>, 4.4 - 0.56 * Band, 0, 180, 0.34) scale <1, 1, 2> Plastic(Paints[Band]) } #end
    #for (Side, -1, 1, 2) union { Walls(4, 3, 4, White) Window(<0, 2.9, -1.5>) Doorway(<0, 0, -1.5>, Paints[2 + 2 * Side]) scale <0.9, 1, 1> translate 3 * Side * x } #end
  })
#end
#ifdef (Is_easel)
  Stand(union {
    #for (Side, -1, 1, 2) Painted(Rod(<3 * Side, 0.3, -0.8>, <0.5 * Side, 10.2, 0.6>, 0.32), Brown) #end
    Painted(Rod(<0, 0.3, 2.4>, <0, 9, 0.7>, 0.3), Brown) At(Plate(8, 1, Honey), <0, 2.8, -1.2>)
    union {
      object { Block(7, 5.6, 0.4, 0.15) Plastic(White) finish { emission 0.45 } }
      object { Block(6.2, 4.8, 0.4, 0.1) translate <0, 0.4, -0.05> Plastic(Pale(Aqua, 0.5)) }
      object { Block(6.2, 1.2, 0.4, 0.1) translate <0, 0.4, -0.1> Plastic(Lime) }
      object { Block(2.2, 1.8, 0.4, 0.1) translate <-1.2, 1.3, -0.15> Plastic(Orange) }
      object { Slab(array[3] { <-2.6, 3.1>, <0.2, 3.1>, <-1.2, 4.3> }, 0.4, 0.1) translate -0.2 * z Plastic(Red) }
      At(Dial(0.8, 0.2, Yellow), <1.8, 3.9, -0.2>)
      rotate 8 * x translate <0, 3.2, -0.9>
    }
  })
#end
#ifdef (Is_palette)
  Stand(union {
    Walls(7, 3, 4, Aqua) Doorway(<-1.4, 0, -1.5>, Purple) Window(<1.6, 1.6, -1.5>)
    union {
      difference { object { Dial(3, 0.5, Pale(Honey, 0.3)) scale <1.3, 1, 1> } cylinder { <1.3, -1.1, -1>, <1.3, -1.1, 1>, 0.6 } cylinder { <3.5, -1.6, -1>, <3.5, -1.6, 1>, 1 } cutaway_textures }
      #for (N, 0, 5) Oval(vrotate(2.05 * x, (225 - 41 * N) * z) * <1.35, 1, 1> - 0.5 * z, <0.68, 0.62, 0.3>, Paints[N]) #end
      rotate 10 * x translate <0, 7.6, -0.4>
    }
  })
#end
#ifdef (Is_jar)
  Stand(union {
    #for (Row, 0, 3) At(Round(5.6, BrickHeight, Pale(Pink, 0.3 * mod(Row, 2))), Row * BrickHeight * y) #end
    Doorway(<0, 0, -2.8>, Blue)
    #for (N, -1, 1) object { Brush(Rainbow[N + 2]) scale 1.15 rotate -20 * N * z translate <0.9 * N, 3.4, 0> } #end
    translate 0.6 * z
  })
#end
