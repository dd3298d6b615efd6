// The owl, who hosts Words. Needs parts.inc.
#declare Plumage = Purple;
#declare DarkPlumage = Mix(Purple, Rgb(70, 40, 170), 0.7);
#declare Down = Pale(Purple, 0.8);

#macro OwlBeak()
  union {
    object { Slab(array[3] { <0, -0.5>, <0.36, 0.12>, <-0.36, 0.12> }, 1.2, 0.27) rotate 14 * Mouth * x translate 0.12 * Mouth * y }
    object { Slab(array[3] { <0, -0.3>, <0.34, -0.05>, <-0.34, -0.05> }, 0.8, 0.2) translate <0, -0.1 - 1.05 * Mouth, 0> scale <0.7 + 0.4 * Mouth, 1, 1> }
    #if (Mouth > 0.05) Oval(<0, -0.2 - 0.35 * Mouth, -0.3>, <0.4 + 0.26 * Mouth, 0.3 + 0.45 * Mouth, 0.2>, Mix(Ink, Red, 0.25)) #end
    Plastic(Mix(Orange, Yellow, 0.25))
  }
#end

#macro OwlHead()
  union {
    Courses(6.8, 4.4, 4, 1, 3, Plumage)
    union { Studs(3, 2, 0) scale 1.3 translate 4.4 * y Plastic(Plumage) }
    #for (Side, -1, 1, 2)
      union {
        object { Patch(3.2, 3.3, Down) finish { emission 0.45 } translate <1.45, 2.15, -2> }
        torus { 1.08, 0.13 rotate 90 * x scale <1, 1.08, 1> translate <1.45, 2.35, -2.2> Plastic(Yellow) no_shadow }
        Cheek(<2.15, 1.02, -2.13>)
        object {
          Slab(array[3] { <-1.2, 0>, <0.55, -0.45>, <1.25, 0.85> }, 1.9, 0.3)
          rotate 16 * Ears * z translate <2.5, 4.15, -0.5> Plastic(DarkPlumage)
        }
        scale <Side, 1, 1>
      }
      object { Eye(Blink) scale 0.9 translate <1.45 * Side, 2.35, -2.2> }
    #end
    object { OwlBeak() translate <0, 1.45, -2.4> }
  }
#end

// Three feathers, which fan out as the wing lifts.
#macro OwlWing(Side)
  #local Lift = ArmLift(Side);
  union {
    #for (Feather, 0, 2)
      object {
        Block(1.15, 3.3 - 0.4 * Feather, 0.9, 0.44) translate <0, 0.4 * Feather - 3, 0.12 * Feather>
        rotate z * (9 + 3 * Breath + (12 + 8 * Lift) * Lift * -Feather + 9 * Feather * (1 - Lift))
        Plastic(Mix(DarkPlumage, Aqua, 0.4 * Feather))
      }
    #end
    object { Round(1.5, 1.1, DarkPlumage) rotate -90 * x translate <0, -0.1, 0.5> }
    rotate 112 * Lift * z translate <2.6, 3.55, -1.3 - 0.7 * Lift> scale <Side, 1, 1>
  }
#end

#macro Owl()
  union {
    object { Courses(5.6, 4.6, 3.8, 1.3, 3, Plumage) translate 0.4 * y }
    object { Block(3.7, 3.4, 1.4, 0.68) translate <0, 0.75, -1.45> Plastic(Down) finish { emission 0.42 } }
    #for (Row, 0, 1) #for (Column, 0, 2 - Row)
      object { Arc(<0.9 * Column - 0.9 + 0.45 * Row, 2.75 - 0.75 * Row>, 0.3, 190, 350, 0.09) translate -2.17 * z Plastic(Plumage) no_shadow }
    #end #end
    #for (Side, -1, 1, 2)
      OwlWing(Side)
      union {
        #for (Toe, -1, 1) object { Block(0.62, 0.65, 1.9, 0.28) translate -0.9 * z rotate 24 * Toe * y translate 0.16 * -Toe * x } #end
        translate <1.3 * Side, 0, -1> Striding(Side) Plastic(Mix(Orange, Yellow, 0.25))
      }
    #end
    object { OwlHead() OnNeck(3.95) }
    transform Hopping
  }
#end
