// What the owl, frog, bunny and panda have in common. Needs kit.inc and poses.inc.

#declare Hopping = transform { scale <1 - 0.02 * Bounce, 1 + 0.03 * Bounce, 1> translate 0.9 * Bounce * y }
#macro OnNeck(Height) rotate HeadTurn + 9 * x translate <0, Height - 0.11 * Breath, -0.1> #end
#macro Striding(Side) translate <0, 0.55 * max(0, Step * Side), -0.7 * Step * Side> #end
#macro ArmLift(Side) (Side > 0 ? NearArm : FarArm) #end

// One soft shape that reads as stacked bricks. Its seams are painted, since cut ones take twice as long to render.
#macro Courses(Width, Height, Depth, Radius, Rows, Colour)
  #local Seam = 0.035 / Height;
  object {
    Block(Width, Height, Depth, Radius)
    texture {
      pigment {
        gradient y colour_map {
          #for (Row, 1, Rows - 1)
            #local At = Row / Rows;
            [At - 3 * Seam colour Colour] [At - Seam colour Pale(Colour, 0.16)] [At - Seam colour Colour * 0.55]
            [At + Seam colour Colour * 0.62] [At + 2 * Seam colour Colour]
          #end
        }
        scale Height + 0.02 translate -0.01 * y
      }
      finish { Gloss }
    }
  }
#end

// A flat oval tile on a front face.
#macro Patch(Across, High, Colour)
  object { Disc(1, 0.3, 0.12) translate -0.15 * y rotate 90 * x scale <Across / 2, High / 2, 1> Plastic(Colour) }
#end

#macro Cheek(Centre) Oval(Centre, <0.44, 0.3, 0.12>, Pink) #end

// A smile that dips Sag below its corners, which are level with the origin. It opens downwards by as much as Gape.
#macro Smile(Width, Sag, Gape)
  #local Radius = (Width * Width / 4 + Sag * Sag) / (2 * Sag);
  #local Sweep = degrees(asin(Width / 2 / Radius));
  #local Drop = Sag + Gape * Mouth;
  union {
    object { Arc(<0, Radius - Sag>, Radius, -90 - Sweep, -90 + Sweep, 0.075) Plastic(Ink) }
    #if (Mouth > 0.05)
      difference {
        union {
          Oval(<0, 0, 0>, <Width * 0.4, Drop, 0.06>, Mix(Ink, Red, 0.18))
          Oval(<0, -Drop + 0.3 * Gape * Mouth + 0.05, -0.05>, <Width * 0.2, 0.3 * Gape * Mouth, 0.08>, Pink)
        }
        cylinder { <0, Radius - Sag, -1>, <0, Radius - Sag, 1>, Radius } plane { -y, 0 } cutaway_textures
      }
    #end
    no_shadow
  }
#end

#macro Pads(Colour)
  union {
    Oval(<0, -0.14, 0>, <0.36, 0.29, 0.1>, Colour)
    #for (Toe, -1, 1) Oval(<0.38 * Toe, 0.36 - 0.12 * abs(Toe), 0.02>, <0.15, 0.15, 0.1>, Colour) #end
  }
#end

// Hangs from the shoulder, and ends in Hand, which is drawn about its own centre.
#macro Arm(Side, Shoulder, Thickness, Colour, Hand)
  #local Lift = ArmLift(Side);
  union {
    object { Block(Thickness, 2.4, Thickness, 0.4) translate -1.9 * y Plastic(Colour) }
    object { Hand scale 1 + 0.15 * Lift translate <0, -1.75 - 0.65 * Lift, -0.1> }
    rotate <14 + 8 * Lift, 0, 16 + 2 * Breath + 112 * Lift> rotate 14 * Lift * y
    translate Shoulder + <0.2, 0, -0.7> * Lift scale <Side, 1, 1>
  }
#end

// Its pads come into view as it lifts.
#macro Paw(Side, Colour)
  union {
    object { Block(1.45, 1.3, 1.45, 0.5) translate -0.65 * y Plastic(Colour) }
    object { Pads(Pink) rotate 180 * z translate z * (-0.45 - 0.27 * min(1, ArmLift(Side) * 2)) }
  }
#end
