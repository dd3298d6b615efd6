// Skies and grounds for backgrounds. Needs kit.inc. Top and Bottom are rows of the stage, in pixels.

#macro SkyDownTo(Bottom, Low, High)
  plane {
    z, 60 hollow no_shadow
    pigment {
      gradient y colour_map { [0.15 Low] [1 High] }
      scale (Bottom + 10) / 18.7 translate y * Air(320, Bottom + 5, 60).y
    }
    finish { ambient 0 diffuse 0 emission 1 }
  }
#end

// Low, shadowless studs that pale with distance keep the ground calm.
#macro StuddedGround(Top, Bottom, Colour, NearHaze, FarHaze)
  #local Near = floor(Ground(0, Bottom).z);
  #local Far = Ground(0, Top).z;
  #for (Z, Near + 0.5, Far)
    union {
      box { <-17, -0.4, -0.5>, <17, 0, 0.5> }
      #for (X, -16.5, 16.5) object { Stud scale <1, 0.5, 1> translate X * x no_shadow } #end
      Plastic(Pale(Colour, Mix(NearHaze, FarHaze, (Z - Near) / (Far - Near)))) finish { emission 0.42 diffuse 0.6 specular 0.2 }
      translate Z * z
    }
  #end
#end

// Smooth tiles, laid like brickwork, from Top towards the camera.
#macro TiledGround(Top, Bottom, Width, Depth, Colour)
  #for (Row, 0, (Ground(0, Top).z - Ground(0, Bottom).z) / Depth) #for (Column, -20 / Width, 20 / Width)
    object {
      Block(Width, PlateHeight, Depth, Bevel)
      Plastic(Pale(Colour, 0.04 * mod(Row * 2 + floor(Column + 20), 3))) finish { emission 0.5 diffuse 0.52 specular 0.2 }
      translate <Width * (Column + mod(Row, 2) / 2), -0.35, Ground(0, Top).z - Depth * (Row + 0.5)>
    }
  #end #end
#end
