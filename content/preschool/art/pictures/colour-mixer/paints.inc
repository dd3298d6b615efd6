// Jugs of paint, the bowl and the chameleon. Needs kit.inc and parts.inc.

// In the order of the paints in paint-recipes.nog.
#declare Paints = array[5] { rgb Red, rgb Yellow, rgb Blue, rgb <1, 1, 1>, rgb <0.03, 0.028, 0.04> };
// What the game tints is modelled in this.
#declare Plain = <0.86, 0.86, 0.86>;

// It pours towards +x.
#macro Jug(Colour)
  union {
    Puck(<0, 1.4, 0>, 1.3, 2.8, 0.4, Colour) Puck(<0, 2.8, 0>, 1.1, 0.2, 0.05, Colour)
    Rim(<0, 2.8, 0>, 1.2, 0.16, Grey) Rim(<0, 0.2, 0>, 1.2, 0.16, Grey)
    Horn(<0.9, 2.4, 0>, 0.45, <1.7, 3, 0>, 0.16, Colour)
    Bow(<-1.2, 1.6, 0>, 0.65, 80, 280, 0.17, Grey)
    #for (Drip, 0, 2) object { Bar(<0, 2.85, -1.25>, <0, 2.3 - 0.5 * mod(Drip, 2), -1.25>, 0.2, Colour) rotate (30 - 26 * Drip) * y } #end
  }
#end

// Steel, so that white paint shows in it.
#macro MixingBowl()
  union {
    difference { sphere { 0, 3.5 } sphere { 0, 3.3 } plane { -y, 0 } scale <1, 0.85, 1> Plastic(Pale(Grey, 0.2)) }
    Rim(<0, 0, 0>, 3.45, 0.24, Grey) Puck(<0, -3, 0>, 1.7, 0.6, 0.2, Grey)
    #for (Dot, -2, 2) object { Oval(-3.45 * z, <0.36, 0.4, 0.12>, White) rotate <-25, 27 * Dot, 0> scale <1, 0.85, 1> } #end
    rotate -12 * x
  }
#end

// It looks towards -x, and stands on y = 0.
#macro ChameleonSkin(Colour)
  union {
    Oval(<0.4, 2.3, 0>, <2, 1.5, 1>, Colour) Oval(<-2.1, 2.7, -0.2>, <1.55, 1.2, 1>, Colour)
    Horn(<-1.8, 3.2, 0>, 0.8, <-1, 4.3, 0>, 0.2, Colour)
    #for (Crest, 0, 3) object { Stud scale 0.9 translate 1.45 * y rotate (5 - 21 * Crest) * z scale <1.3, 1, 1> translate <0.4, 2.3, 0> Plastic(Colour) } #end
    #for (Step, 0, 90)
      sphere { <2.75, 1.25, -0.2> + vrotate((1.3 - Step / 85) * x, (110 - 6 * Step) * z) * <0.85, 1, 1>, 0.5 - Step / 270 Plastic(Colour) }
    #end
    #for (Leg, 0, 1)
      union { Bar(<0, 1.8, 0>, <0.35, 1, 0>, 0.3, Colour) Bar(<0.35, 1, 0>, <0, 0.3, 0>, 0.26, Colour) Oval(<-0.15, 0.15, 0>, <0.5, 0.28, 0.4>, Colour) translate <-0.9 + 1.8 * Leg, 0, -0.8> }
    #end
    #for (Spot, 0, 2) Oval(<-0.3 + 0.7 * Spot, 2.75 + 0.12 * mod(Spot, 2), -0.88>, <0.22, 0.36, 0.12>, Colour * 0.72) #end
    Ball(<-2.1, 3.1, -0.85>, 0.75, Colour)
  }
#end

#macro ChameleonFace(Glee)
  union {
    object { Eye(Glee) scale 0.56 translate <-2.15, 3.2, -1.6> }
    object { Bow(<-2.7, 3.3, -1.3>, 1.25, 232, 300, 0.07, Ink) no_shadow }
    Oval(<-1.55, 2.3, -1.2>, <0.28, 0.2, 0.08>, Pink)
  }
#end

#macro Splat(Colour)
  blob {
    threshold 0.5 sphere { 0, 1.3, 1.5 }
    #for (Arm, 0, 6) sphere { vrotate((0.85 + 0.1 * mod(Arm, 3)) * x, 51 * Arm * z), 0.45, 1.5 } #end
    scale <1, 1, 0.4> Plastic(Colour)
  }
#end
