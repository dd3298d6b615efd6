// The small folk of the games, about 2 studs across and 2.7 tall. Needs kit.inc and parts.inc.
#declare CatEars = 1;
#declare MouseEars = 2;
#declare BearEars = 3;

// Stride runs from -1 to 1. Reach is how far the hands are raised, from 0 to 1.
#macro Critter(Fur, Shirt, Ears, Stride, Reach)
  union {
    #for (Side, -1, 1, 2)
      Lump(<0.34 * Side, 0.16 + max(0, 0.2 * Stride * Side), -0.1>, <0.55, 0.32, 0.8>, 0.14, Fur)
      Bar(<0.55 * Side, 0.95, 0>, <0.88 * Side, 0.6 + 1.05 * Reach - 0.12 * Stride * Side, -0.3>, 0.17, Shirt)
      Ball(<0.9 * Side, 0.58 + 1.1 * Reach - 0.12 * Stride * Side, -0.32>, 0.2, Fur)
      #switch (Ears)
        #case (CatEars)
          object { Cutout(array[3] { <0.25, 2.3>, <0.8, 2.3>, <0.72, 2.85> }, 0, 0.4, 0.1, Fur) scale <Side, 1, 1> }
          object { Cutout(array[3] { <0.45, 2.45>, <0.7, 2.45>, <0.67, 2.72> }, -0.16, 0.2, 0.04, Pink) scale <Side, 1, 1> } #break
        #case (MouseEars) Coin(<0.78 * Side, 2.5, 0.1>, 0.48, 0.25, Fur) Coin(<0.78 * Side, 2.5, 0.02>, 0.31, 0.2, Pink) #break
        #case (BearEars) Ball(<0.68 * Side, 2.42, 0>, 0.3, Fur) Ball(<0.68 * Side, 2.45, -0.17>, 0.17, Cream) #break
      #end
    #end
    Lump(<0, 0.72, 0>, <1.2, 0.9, 0.9>, 0.22, Shirt)
    Ball(<0, 0.75, -0.45>, 0.11, Yellow)
    Lump(<0, 1.75, 0>, <1.85, 1.35, 1.3>, 0.36, Fur)
    object { Stud scale 0.8 translate 2.42 * y Plastic(Fur) }
    Face(<0, 1.72, -0.68>, 0.55)
    translate 0.06 * abs(Stride) * y
  }
#end

#macro Orb(Colour, Mark)
  union {
    sphere { 0, 0.62 Plastic(Colour) finish { emission 0.55 } }
    object { Mark scale 0.4 translate -0.6 * z transform Upright no_shadow }
  }
#end
