// The pots, and a frame for each kind of brush and roller in scripts/finger-paint.nog.
// render props/paint-pot.avi 80x80 12
// render props/paint-brush.avi 80x80 4
// render props/paint-stamp.png 80x80
// render props/paint-roller.avi 80x80 3
#version 3.7;
#include "../studio/studio.inc"
SpriteCamera(<0, 0, 0>)

#ifdef (Is_paint_pot) object { Pot(Paints[Nth(12)]) scale 1.1 translate -1.45 * y } #end
union {
  #ifdef (Is_paint_brush)
    #switch (Nth(4))
      #case (0) object { PaintBrush(0.85, Blue, Red) translate -2.1 * y rotate -40 * z } #break
      #case (1) object { PaintBrush(0.34, Green, Purple) translate -2.1 * y rotate -40 * z } #break
      #case (2)
        union {
          cone { -1.3 * y, 0.95, 0.6 * y, 1.25 Plastic(Grey) } Rim(0.6 * y, 1.22, 0.13, White) Oval(0.6 * y, <1.15, 0.2, 1.15>, Blue)
          Bow(<0, 0.5, 0>, 1.3, 0, 180, 0.08, Slate) Horn(<0.4, 0.65, -1.1>, 0.35, <0.4, -0.4, -1.1>, 0.22, Blue) rotate <-22, 0, -15>
        }
      #break
      #case (3)
        Pair(union { Oval(<0.95, 0.6, 0.3>, <0.9, 0.95, 0.15>, Purple) Oval(<0.75, -0.75, 0.25>, <0.65, 0.7, 0.15>, Pink) Ball(<1.05, 0.7, 0.3>, 0.35, Yellow) })
        object { PaintBrush(0.45, Honey, Red) scale 0.88 translate -1.85 * y }
    #end
  #end
  #ifdef (Is_paint_stamp)
    Ball(<0, 1.3, 0>, 0.62, Red) Horn(<0, 0.9, 0>, 0.25, <0, 0.3, 0>, 0.4, Red)
    Lump(<0, -0.6, 0>, <3, 2.1, 1>, 0.2, Honey) Lump(<0, -0.6, -0.45>, <2.4, 1.8, 0.3>, 0.1, Cream) Lump(<0, -1.72, 0>, <2.7, 0.35, 0.8>, 0.1, Slate)
  #end
  #ifdef (Is_paint_roller)
    Bar(<0, -0.8, 0>, <0, -1.6, 0>, 0.3, Orange) Bar(<0, -0.8, 0>, <0, -0.3, 0>, 0.1, Grey) Bar(<0, -0.3, 0>, <1.75, -0.1, 0>, 0.1, Grey)
    Bar(<1.75, -0.1, 0>, <1.75, 0.9, 0>, 0.1, Grey) Bar(<1.75, 0.9, 0>, <0, 0.9, 0>, 0.1, Grey)
    #for (I, 0, 5)
      #if (Nth(3) = 0) object { Puck(<0, 0, 0>, 0.8, 0.56, 0.08, Paints[I]) rotate 90 * z translate <0.52 * I - 1.4, 0.9, 0> } #end
      #if (Nth(3) = 1) Ball(<0.5 * I - 1.35, 0.6 + 0.6 * mod(I, 2), -0.62>, 0.3, Paints[I]) #end
      #if (Nth(3) = 2 & I < 2) object { Brick(2, 1, Paints[4 * I]) scale 0.62 translate <1.4 * I - 0.8, 0.45, -0.7> } #end
    #end
    #if (Nth(3) > 0) object { Puck(<0, 0, 0>, 0.8, 3.15, 0.2, White) rotate 90 * z translate <-0.1, 0.9, 0> } #end
  #end
  transform Upright
}
