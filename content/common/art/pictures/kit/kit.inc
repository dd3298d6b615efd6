// Tumblebrick kit: palette, plastic, lights, camera and bricks.
// One unit is one stud. Parts stand on y = 0, centred on x and z, and face -z.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 4 }

// ---- Palette
#macro Rgb(R, G, B) srgb <R, G, B> / 255 #end
#declare Red    = Rgb(238,  52,  58);  #declare Orange = Rgb(255, 134,  24);
#declare Yellow = Rgb(255, 218,  36);  #declare Lime   = Rgb(150, 214,  56);
#declare Green  = Rgb( 40, 172,  84);  #declare Aqua   = Rgb( 56, 196, 240);
#declare Blue   = Rgb( 28, 116, 236);  #declare Purple = Rgb(152,  80, 224);
#declare Pink   = Rgb(255, 122, 160);  #declare Honey  = Rgb(248, 174,  80);
#declare Brown  = Rgb(160,  84,  40);  #declare White  = Rgb(255, 250, 240);
#declare Ink    = Rgb( 44,  28,  46);  // dark details only

#macro Mix(From, To, Amount) (From * (1 - Amount) + To * Amount) #end
// Lightens as the eye does; a plain Mix with white goes grey.
#macro Pale(Colour, Amount)
  #local Tint = Mix(<sqrt(Colour.red), sqrt(Colour.green), sqrt(Colour.blue)>, <0.97, 1, 0.98>, Amount);
  (Tint * Tint)
#end

// ---- Materials
#declare Gloss = finish {
  ambient 0 emission 0.33 diffuse 0.7 brilliance 0.8
  specular 0.7 roughness 0.008 phong 0.06 phong_size 10
}
#macro Plastic(Colour) texture { pigment { colour Colour } finish { Gloss } } #end
#macro Glow(Colour) texture { pigment { colour Colour } finish { ambient 0 diffuse 0 emission 1 } } #end

// ---- Lights: far away, so a sprite matches the scene wherever it stands
light_source {
  <-190, 330, -320>, rgb <1.0, 0.94, 0.84>
  area_light 110 * x, 110 * z, 9, 9 adaptive 1 circular orient
}
light_source { <320, 130, -260>, rgb <0.25, 0.29, 0.37> shadowless }

// ---- Camera
#declare Tilt = 20;
#declare PixelsPerStud = 20;
#macro Camera(Target, StudsAcross)
  camera {
    orthographic location -150 * z direction z
    right x * StudsAcross up y * StudsAcross * image_height / image_width
    rotate Tilt * x translate Target
  }
#end
// The point seen at a pixel of the 640x480 stage: on the ground, or at a given depth.
#macro Ground(Px, Py) (<Px - 320, 0, (240 - Py) / sin(radians(Tilt))> / PixelsPerStud) #end
#macro Air(Px, Py, Depth)
  <(Px - 320) / PixelsPerStud, ((240 - Py) / PixelsPerStud - Depth * sin(radians(Tilt))) / cos(radians(Tilt)), Depth>
#end

// ---- Rounded shapes
#declare BrickHeight = 1.2;
#declare PlateHeight = 0.4;
#declare Bevel = 0.11;

#macro Rod(From, To, Radius)
  union { sphere { From, Radius } cylinder { From, To, Radius } sphere { To, Radius } }
#end

// A convex, anticlockwise xy outline, grown by Radius and given Depth along z.
#macro Slab(Outline, Depth, Radius)
  #local Count = dimension_size(Outline, 1);
  #local Half = z * max(Depth / 2 - Radius, 0.001);
  union {
    prism {
      -Half.z - Radius, Half.z + Radius, Count + 1
      #for (I, 0, Count) , <Outline[mod(I, Count)].x, Outline[mod(I, Count)].y> #end
      rotate -90 * x
    }
    #for (I, 0, Count - 1)
      #local Corner = Outline[I] * <1, 1, 0>;
      #local Side = Outline[mod(I + 1, Count)] * <1, 1, 0> - Corner;
      Rod(Corner - Half, Corner + Half, Radius)
      cylinder { Corner - Half, Corner + Side - Half, Radius }
      cylinder { Corner + Half, Corner + Side + Half, Radius }
      box { -Half - Radius * y, Half + vlength(Side) * x rotate z * degrees(atan2(Side.y, Side.x)) translate Corner }
    #end
  }
#end

#macro Block(Width, Height, Depth, Radius)
  #local Right = max(Width / 2 - Radius, 0.001);
  #local Top = max(Height - Radius, Radius + 0.001);
  Slab(array[4] { <-Right, Radius>, <Right, Radius>, <Right, Top>, <-Right, Top> }, Depth, Radius)
#end

#macro Disc(Radius, Height, Edge)
  union {
    cylinder { 0, Height * y, Radius - Edge }
    cylinder { Edge * y, (Height - Edge) * y, Radius }
    torus { Radius - Edge, Edge translate Edge * y }
    torus { Radius - Edge, Edge translate (Height - Edge) * y }
  }
#end

#macro Oval(Centre, Radii, Colour) sphere { 0, 1 scale Radii translate Centre Plastic(Colour) } #end

// A round stroke along a circle in the xy plane; angles in degrees.
#macro Arc(Centre, Radius, From, To, Pen)
  union {
    #for (I, 0, 19)
      Rod(vrotate(Radius * x, z * Mix(From, To, I / 20)), vrotate(Radius * x, z * Mix(From, To, (I + 1) / 20)), Pen)
    #end
    translate Centre * <1, 1, 0>
  }
#end

// ---- Bricks
#declare Stud = object { Disc(0.31, 0.36, 0.08) translate -0.1 * y }
#macro Studs(Width, Depth, Height)
  #for (I, 1, Width) #for (J, 1, Depth)
    object { Stud translate <I - (Width + 1) / 2, Height, J - (Depth + 1) / 2> }
  #end #end
#end

#macro TallBrick(Width, Depth, Height, Colour)
  union { Block(Width, Height, Depth, Bevel) Studs(Width, Depth, Height) Plastic(Colour) }
#end
#macro Brick(Width, Depth, Colour) TallBrick(Width, Depth, BrickHeight, Colour) #end
#macro Plate(Width, Depth, Colour) TallBrick(Width, Depth, PlateHeight, Colour) #end
#macro Tile(Width, Depth, Colour) object { Block(Width, PlateHeight, Depth, Bevel) Plastic(Colour) } #end

// Falls towards +x from one row of studs.
#macro Slope(Width, Depth, Colour)
  #local Left = Bevel - 0.5;
  #local Right = Width - 0.5 - Bevel;
  #local Top = BrickHeight - Bevel;
  union {
    Slab(array[5] { <Left, Bevel>, <Right, Bevel>, <Right, 0.25>, <0.45, Top>, <Left, Top> }, Depth, Bevel)
    Studs(1, Depth, BrickHeight)
    translate x * (1 - Width) / 2 Plastic(Colour)
  }
#end

#macro Round(Across, Height, Colour)
  #local Grid = max(1, floor(Across * 0.7));
  union { Disc(Across / 2, Height, Bevel) Studs(Grid, Grid, Height) Plastic(Colour) }
#end

// A row of bricks with a slope at each end; Width is 5 or more.
#macro Course(Width, Depth, Colour)
  union {
    #for (Side, 0, 1) object { Slope(2, Depth, Colour) translate x * (Width / 2 - 1) rotate 180 * Side * y } #end
    Brick(Width - 4, Depth, Colour)
  }
#end

// ---- Faces: an eye of radius 1, shut when Blink passes 0.7
#macro Eye(Blink)
  object {
    #if (Blink > 0.7)
      object { Arc(<0, -0.5>, 0.8, 20, 160, 0.16) translate -0.1 * z Plastic(Ink) }
    #else
      union {
        sphere { 0, 1 scale <1, 1.15, 0.25> Plastic(White) finish { emission 0.55 } }
        sphere { 0, 1 scale <0.8, 0.94, 0.25> translate <0, -0.02, -0.13> Plastic(Ink) finish { specular 0 } }
        sphere { 0, 1 scale <0.27, 0.29, 0.08> translate <-0.24, 0.33, -0.36> Glow(White) }
        sphere { 0, 1 scale <0.12, 0.12, 0.05> translate <0.28, -0.38, -0.35> Glow(White) }
        scale <1, 1 - Blink, 1>
      }
    #end
    no_shadow
  }
#end

// ---- Numerals 0 to 9, about 2.4 tall, centred on the origin
#macro Numeral(Value)
  #local Pen = 0.22;
  union {
    #switch (Value)
      #case (0) Arc(<0, 0.35>, 0.65, 0, 180, Pen) Arc(<0, -0.35>, 0.65, 180, 360, Pen)
        Rod(<-0.65, -0.35, 0>, <-0.65, 0.35, 0>, Pen) Rod(<0.65, -0.35, 0>, <0.65, 0.35, 0>, Pen) #break
      #case (1) Rod(<-0.35, 0.62, 0>, <0.15, 1, 0>, Pen) Rod(<0.15, 1, 0>, <0.15, -1, 0>, Pen) #break
      #case (2) Arc(<0, 0.43>, 0.57, 165, -42, Pen)
        Rod(<0.424, 0.049, 0>, <-0.58, -1, 0>, Pen) Rod(<-0.58, -1, 0>, <0.62, -1, 0>, Pen) #break
      #case (3) Arc(<0, 0.53>, 0.47, 150, -90, Pen) Arc(<0, -0.47>, 0.53, 90, -152, Pen) scale <1.12, 1, 1> #break
      #case (4) Rod(<0.35, -1, 0>, <0.35, 1, 0>, Pen) Rod(<0.3, 1, 0>, <-0.78, -0.42, 0>, Pen)
        Rod(<-0.78, -0.42, 0>, <0.75, -0.42, 0>, Pen) #break
      #case (5) Rod(<0.52, 1, 0>, <-0.4, 1, 0>, Pen) Rod(<-0.4, 1, 0>, <-0.48, 0.1, 0>, Pen)
        Arc(<-0.04, -0.37>, 0.63, 133, -145, Pen) #break
      #case (6) #case (9)
        Arc(<0, -0.42>, 0.58, 0, 360, Pen) Arc(<0.95, -0.42>, 1.53, 180, 113, Pen) rotate z * 180 * (Value = 9) #break
      #case (7) Rod(<-0.6, 1, 0>, <0.62, 1, 0>, Pen) Rod(<0.62, 1, 0>, <-0.2, -1, 0>, Pen) #break
      #case (8) Arc(<0, 0.55>, 0.46, 0, 360, Pen) Arc(<0, -0.46>, 0.55, 0, 360, Pen) #break
    #end
  }
#end

// 0 to 99, as tall as one numeral.
#macro Number(Value)
  #if (Value < 10) Numeral(Value)
  #else
    union {
      object { Numeral(div(Value, 10)) translate -0.85 * x }
      object { Numeral(mod(Value, 10)) translate 0.62 * x }
      scale <0.8, 0.94, 1> translate -0.04 * x
    }
  #end
#end

#declare Rainbow = array[5] { Red, Blue, Green, Purple, Orange };

#macro Star(Colour)   // about 2 across, in the xy plane
  union {
    #for (Point, 0, 4) object { Slab(array[3] { <-0.3, 0>, <0.3, 0>, <0, 0.85> }, 0.45, 0.18) rotate 72 * Point * z } #end
    Plastic(Colour) finish { emission 0.5 diffuse 0.55 }
  }
#end

// ---- Sprites
// Target is the point at the centre of the frame, which a scene places by x and y.
#macro SpriteCamera(Target) Camera(Target, image_width / PixelsPerStud) #end
// Turns a thing drawn in the xy plane to face the camera squarely.
#declare Upright = transform { rotate Tilt * x }

// A patch of shade on the ground that travels with the sprite.
#macro SoftShadow(Width, Depth)
  disc {
    0, y, 1
    pigment { cylindrical colour_map { [0 rgbt <0.02, 0.03, 0.06, 1>] [0.2 rgbt <0.02, 0.03, 0.06, 0.9>] [0.5 rgbt <0.02, 0.03, 0.06, 0.68>] } }
    finish { ambient 0 diffuse 0 emission 1 } no_shadow
    scale <Width / 2, 1, Depth / 2> translate 0.01 * y
  }
#end

// ---- Time: clock runs from 0 to just short of 1, so every animation can loop
#macro Beat(Times) (0.5 - 0.5 * cos(2 * pi * Times * clock)) #end   // 0, up to 1 and back
#macro Swing(Times) sin(2 * pi * Times * clock) #end                // 0, 1, 0, -1, 0
#macro Hold() min(1, 3.5 * Beat(1)) #end                            // quickly up, stays, quickly down
#macro Moment(At, Length) max(0, min(1, 1.5 - abs(clock - At) * 3 / Length)) #end
