// What the cat hides round. Needs kit.inc. A thing with legs is in two layers, so that she can go
// between them: Layer is 0 for what is behind her, and 1 for what is in front.

#macro Legs(Width, Depth, Height, Colour, Layer)
  #for (Side, -1, 1, 2)
    object { Block(0.65, Height, 0.65, 0.18) translate <Side * (Width / 2 - 0.4), 0, (1 - 2 * Layer) * (Depth / 2 - 0.4)> Plastic(Colour) }
  #end
  #if (!Layer) SoftShadow(Width * 1.35, Depth * 1.9) #end
#end

#macro Table(Layer)
  union {
    Legs(7, 4, 4.3, Mix(Blue, Aqua, 0.25), Layer)
    #if (Layer) object { TallBrick(7, 4, 0.65, Blue) scale <1.05, 1, 1.05> translate 4.2 * y } #end
  }
#end

#macro Chair(Layer)
  union {
    Legs(6, 3.6, 3.8, Green, Layer)
    #if (Layer)
      object { Block(6.1, 0.55, 3.8, 0.2) translate 3.7 * y Plastic(Green) }
      object { Block(5.2, 0.5, 3.1, 0.24) translate <0, 4.1, -0.1> Plastic(Yellow) }
      union {
        #for (Bar, -2, 2) object { Block((abs(Bar) = 2 ? 0.65 : 0.4), 4, 0.5, 0.18) translate <1.3 * Bar, 4.1, 1.5> } #end
        union { Block(6, 1.1, 0.8, 0.3) Studs(5, 1, 1.1) translate <0, 7.6, 1.5> }
        Plastic(Green)
      }
    #end
  }
#end

#macro Bed(Layer)
  union {
    Legs(8, 3.6, 3.6, Purple, Layer)
    #if (Layer)
      object { Block(7.6, 0.45, 3.6, 0.15) translate 3.4 * y Plastic(Purple) }
      object { Block(6.8, 0.8, 3.4, 0.35) translate 3.75 * y Plastic(White) }
      object { Block(4.9, 1.1, 3.75, 0.35) translate <0.9, 3.6, 0> Plastic(Pink) }
      object { Block(0.7, 1.16, 3.82, 0.3) translate <-1.3, 3.58, 0> Plastic(Pale(Pink, 0.65)) }
      #for (Dot, 0, 3) object { Star(White) scale 0.26 translate <-0.3 + Dot, 4.12, -1.87> } #end
      object { Block(1.6, 0.85, 2.7, 0.4) rotate -22 * z translate <-2.55, 4.55, 0> Plastic(White) }
      union { Block(0.7, 3.3, 3.6, 0.25) Studs(1, 3, 3.3) translate <-3.6, 3.4, 0> Plastic(Purple) }
      union { Block(0.7, 1.7, 3.6, 0.25) Studs(1, 3, 1.7) translate <3.6, 3.4, 0> Plastic(Purple) }
    #end
  }
#end

#macro ToyBox()
  union {
    #for (Row, 0, 2) object { Block(4.8, 1.15, 3, 0.12) translate 1.15 * Row * y Plastic(Red) } #end
    object { TallBrick(5, 3, 0.7, Yellow) scale <1.03, 1, 1.1> translate 3.4 * y }
    object { Star(Yellow) scale 1.05 translate <0, 1.65, -1.5> }
    SoftShadow(7, 5.6)
  }
#end

#macro Drum()
  union {
    object { Disc(2.4, 3.8, 0.2) Plastic(Mix(Blue, Aqua, 0.5)) }
    object { Disc(2.3, 3.95, 0.1) Plastic(White) }
    #for (Rim, 0, 1) torus { 2.35, 0.28 translate (0.28 + 3.45 * Rim) * y Plastic(Red) } #end
    #for (Cord, 0, 13)
      object { Rod(vrotate(<2.5, 0.5 + 3 * mod(Cord, 2), 0>, Cord * 360 / 14 * y), vrotate(<2.5, 3.5 - 3 * mod(Cord, 2), 0>, (Cord + 1) * 360 / 14 * y), 0.09) Plastic(Yellow) }
    #end
    SoftShadow(6.8, 6.6)
  }
#end
