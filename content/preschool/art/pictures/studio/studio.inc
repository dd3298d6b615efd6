// What finger-paint, colouring-book and stickers share.
#include "kit.inc"
#include "parts.inc"

// The same order as Colours in scripts/studio/paint-colours.nog.
#declare Paints = array[12] { Red, Orange, Yellow, Green, Blue, Purple, Pink, Brown, White, Lime, Aqua, Ink };
#macro Nth(Count) int(clock * Count + 0.5) #end

// A pixel of the stage, for a model that is built facing the child and then made Upright.
#macro Px(X, Y, Z) <(X - 320) / PixelsPerStud, (240 - Y) / PixelsPerStud, Z> #end
#macro Panel(Left, Top, Right, Bottom, Z, Radius, Colour)
  Lump(Px((Left + Right) / 2, (Top + Bottom) / 2, Z), <(Right - Left) / PixelsPerStud, (Bottom - Top) / PixelsPerStud, 2 * Radius + 0.1>, Radius, Colour)
#end
// The page of all three scenes, with a pixel or two to spare.
#macro Paper(Z) box { Px(102, 16, Z), Px(538, 344, Z + 0.05) Glow(rgb 1) } #end

#macro Splat(At, Size, Colour)
  union {
    Oval(<0, 0, 0>, <0.62, 0.62, 0.14>, Colour)
    #for (I, 0, 6)
      object { Horn(0.3 * x, 0.14, (0.75 + 0.17 * mod(I * 2, 3)) * x, 0.21, Colour) scale <1, 1, 0.5> rotate (51 * I + 9 * mod(I, 2)) * z }
    #end
    scale Size rotate 40 * At.x * z translate At
  }
#end

// Both point up from the origin, and are about 4 long.
#macro Crayon(Colour)
  union {
    Puck(<0, 1.45, 0>, 0.62, 2.9, 0.12, Colour) Horn(2.85 * y, 0.5, 3.95 * y, 0.15, Colour)
    Puck(<0, 1.45, 0>, 0.66, 2.2, 0.04, Pale(Colour, 0.22))
    Rim(0.45 * y, 0.63, 0.07, White) Rim(2.45 * y, 0.63, 0.07, White)
  }
#end
#macro PaintBrush(Width, Handle, Paint)
  union {
    Horn(0.2 * y, 0.2, 2.1 * y, 0.16 + Width * 0.35, Handle)
    Puck(2.35 * y, 0.1 + Width * 0.55, 0.6, 0.08, Grey)
    Oval(3 * y, <Width * 0.85, 0.6, Width * 0.7>, Cream)
    Horn(3.3 * y, Width * 0.8, <0.12, 4.15, 0>, 0.07, Paint)
  }
#end
#macro Pot(Colour)
  union {
    cone { 0, 1.15, 2 * y, 1.45 Plastic(Colour) }
    Rim(2 * y, 1.42, 0.17, White) Rim(0.12 * y, 1.15, 0.12, Colour)
    Oval(2 * y, <1.32, 0.42, 1.32>, Colour) Horn(2.25 * y, 0.42, <0.15, 2.85, 0>, 0.1, Colour)
    Horn(<-0.55, 2.12, -1.4>, 0.28, <-0.55, 1.25, -1.32>, 0.2, Colour) Horn(<0.05, 2.12, -1.5>, 0.24, <0.05, 1.7, -1.5>, 0.17, Colour)
  }
#end
#macro HeartShape(Colour)
  union {
    Pair(Horn(<0.42, 0.3, 0>, 0.55, <0, -0.75, 0>, 0.12, Colour)) scale <1, 1, 0.4>
  }
#end
