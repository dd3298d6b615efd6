// A room seen from the front: a brick wall, a boarded floor and things to hang up. Needs kit.inc.
// Wall is the depth at which the wall stands: Ground(320, Y).z puts its foot at pixel row Y.

#declare Calm = finish { emission 0.52 diffuse 0.5 specular 0.15 }

#macro BrickWall(Wall, Colour)
  union {
    box { <-18, -1, 0.2>, <18, 24, 1> }
    #local One = Block(4, 1.6, 1, 0.09)
    #for (Row, 0, 13) #for (X, -18, 18, 4) object { One translate <X + 2 * mod(Row, 2), 1.6 * Row, 0.5> } #end #end
    Plastic(Colour) finish { Calm } translate Wall * z
  }
#end

#macro BoardFloor(Wall, Colour)
  #for (Row, 0, 14) #for (X, -24, 24, 8)
    object {
      Block(8, PlateHeight, 3, 0.08) Plastic(Pale(Colour, 0.05 * mod(Row + abs(X) / 8, 3))) finish { Calm }
      translate <X + 2.7 * mod(Row, 3), -PlateHeight, Wall - 1.5 - 3 * Row>
    }
  #end #end
#end

#macro Skirting(Wall, Colour) object { TallBrick(36, 1, 0.9, Colour) translate (Wall - 0.4) * z } #end

// Stands on y = 0, with sky and a hill behind its panes.
#macro Window(Width, Height, Colour)
  union {
    box { <-Width / 2, 0, -0.1>, <Width / 2, Height, 0> pigment { gradient y colour_map { [0 Rgb(232, 250, 252)] [1 Rgb(140, 212, 250)] } scale Height + 0.01 } finish { ambient 0 diffuse 0 emission 1 } }
    intersection { cylinder { <-0.8, -2.6, -0.15>, <-0.8, -2.6, 0>, 4 } box { <-Width / 2, 0, -1>, <Width / 2, Height, 1> } Glow(Pale(Lime, 0.35)) }
    cylinder { <Width / 4, Height * 0.74, -0.15>, <Width / 4, Height * 0.74, 0>, 0.55 Glow(Pale(Yellow, 0.2)) }
    union {
      #for (Bar, -1, 1)
        object { Block(0.4 - 0.15 * (Bar = 0), Height, 0.6, 0.1) translate <Bar * Width / 2, 0, -0.2> }
        object { Block(Width + 0.4, 0.4 - 0.15 * (Bar = 0), 0.6, 0.1) translate <0, (Bar + 1) * Height / 2 - 0.2, -0.2> }
      #end
      Plastic(Colour) finish { Calm }
    }
    object { Plate(Width + 1, 1, Colour) translate <0, -0.45, -0.6> }
  }
#end

// A hanging cloth with round folds, from y = 0 up.
#macro Drape(Folds, Across, Height, Colour)
  union {
    #for (Fold, 1, Folds)
      object { Rod(0.5 * Across * y, (Height - 0.5 * Across) * y, 0.62 * Across) scale <1, 1, 0.6> translate Across * (Fold - (Folds + 1) / 2) * x }
    #end
    Plastic(Colour) finish { specular 0.15 roughness 0.05 }
  }
#end
