// The bricks and the jukebox. Needs kit.inc, parts.inc and quaver.inc.

#declare Storeys = array[5] { Red, Orange, Yellow, Aqua, Purple };

// Each is 24 px higher on the stage than the one below.
#declare StoreyHeight = 24 / PixelsPerStud / cos(radians(Tilt));
#macro SongBrick(Storey)
  union {
    TallBrick(3, 1.6, StoreyHeight, Storeys[Storey])
    #for (Light, 0, Storey) Coin(<0.52 * (Light - Storey / 2), StoreyHeight / 2, -0.8>, 0.19, 0.16, White) #end
    scale <1.15, 1, 1>
  }
#end

#macro Vinyl() union { Coin(<0, 0, 0>, 1, 0.12, Ink) Hoop(-0.05 * z, 0.72, 0.025, Slate) Coin(-0.05 * z, 0.42, 0.14, Yellow) Coin(-0.1 * z, 0.1, 0.14, Ink) } #end

#macro Jukebox(Lit)
  union {
    Lump(<0, 1.5, 0>, <3.8, 3, 1.8>, 0.2, Red) Coin(2.9 * y, 1.9, 1.8, Red) Coin(<0, 2.9, -0.85>, 1.25, 0.2, Pale(Aqua, 0.6))
    object { Vinyl() translate <0, 2.95, -1.05> }
    union { Bow(<0, 2.9, -0.9>, 1.58, 0, 180, 0.22, (Lit ? Aqua : Yellow)) Pair(Bar(<1.58, 0.3, -0.9>, <1.58, 2.9, -0.9>, 0.22, (Lit ? Lime : Yellow))) }
    Lump(<0, 0.95, -0.9>, <2.3, 1.3, 0.2>, 0.09, White)
    Bar(<-0.5, 0.95, -1.05>, <-0.15, 0.6, -1.05>, 0.15, Green) Bar(<-0.15, 0.6, -1.05>, <0.55, 1.3, -1.05>, 0.15, Green)
  }
#end
