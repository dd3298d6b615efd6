// Lays out a puzzle's picture from the title's own props. Places are pixels from its top left.
// Each ninth of a picture needs something of its own, so that a child can place any piece.

#macro Spot(X, Y, Depth) <X, -Y, Depth> #end

#macro Band(Top, Bottom, High, Low)
  box {
    Spot(-2, Top, 200 - Top / 10), Spot(290, Bottom, 201 - Top / 10)
    pigment { gradient y colour_map { [0 colour Low] [1 colour High] } scale Bottom - Top + 1 translate (-Bottom - 0.5) * y }
    finish { ambient 0 diffuse 0 emission 1 }
  }
#end

// Lower things are nearer.
#macro Sticker(Name, X, Y, Size)
  polygon {
    5, <0, 0>, <1, 0>, <1, 1>, <0, 1>, <0, 0> texture { Printed(concat("../../../props/", Name, ".png"), true) }
    translate <-0.5, -0.5, 0> scale Size translate Spot(X, Y, -Y / 10) no_shadow
  }
#end

#macro Shade(X, Y, Size)
  disc { 0, z, 1 scale <0.42 * Size, 0.08 * Size, 1> translate Spot(X, Y, 1 + Y / 100) pigment { rgbt <0, 0.02, 0.04, 0.72> } no_shadow }
#end

#macro Standing(Name, X, Y, Size) Sticker(Name, X, Y, Size) Shade(X, Y + 0.38 * Size, Size) #end

// A model from the kit, behind the stickers, with so many pixels to a stud.
#macro Behind(Model, X, Y, Stud_size) object { Model rotate -Tilt * x scale <Stud_size, Stud_size, 1> translate Spot(X, Y, 120 - Y / 3) no_shadow } #end

// The kit's lights are near, at this scale, so the picture is drawn small.
#macro Frame(Picture)
  object { Picture translate <-144, 114, 0> scale 1 / PixelsPerStud transform Upright }
  SpriteCamera(<0, 0, 0>)
#end
