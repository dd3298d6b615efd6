// What the child works with: a crate of bricks, and a bell that hangs from its stand by the middle of its frame.
// render props/train-crate.png 176x144
// render props/train-bell-stand.png 144x152
// render props/train-bell.png 88x168
#version 3.7;
#include "kit.inc"
#include "train.inc"

#ifdef (Is_train_crate)
  SpriteCamera(<0, 2.1, 0>)
  union {
    #for (Row, 0, 1) object { Block(6.2, 1.15, 4, 0.16) translate 1.15 * Row * y Plastic(Mix(Blue, Aqua, 0.25)) } #end
    object { Block(6.6, 0.45, 4.4, 0.2) translate 2.2 * y Plastic(Aqua) }
    object { Block(2.4, 1.6, 0.3, 0.14) translate <0, 0.35, -2> Plastic(White) finish { emission 0.55 } }
    object { CargoBrick() scale <0.85, 0.8, 0.3> translate <0, 0.55, -2.15> }
    #declare Jumble = seed(7);
    #for (Layer, 0, 2) #for (Place, 0, 3 - Layer) #for (Deep, 0, (Layer < 2))
      object {
        CargoBrick() translate -0.6 * y
        rotate <-25 * rand(Jumble), 50 * rand(Jumble) - 25, 60 * rand(Jumble) - 30>
        translate <1.5 * (Place - 1.5 + Layer / 2), 2.9 + 0.95 * Layer, -1.1 + 0.5 * Layer + 1.6 * Deep>
      }
    #end #end #end
    rotate -12 * y
  }
  SoftShadow(8.7, 7.5)
#end

#ifdef (Is_train_bell_stand)
  SpriteCamera(<0, 3.1, 0>)
  #for (Side, -1, 1, 2)
    union {
      Brick(1, 2, Red)
      #for (Row, 0, 3) object { Disc(0.36, 1.2, 0.1) translate (1.2 + 1.2 * Row) * y Plastic((mod(Row, 2) ? Red : White)) } #end
      translate 2.5 * Side * x
    }
  #end
  object { TallBrick(6, 1, 0.7, Red) translate 5.9 * y }
  SoftShadow(7.2, 4.4)
#end

#ifdef (Is_train_bell)
  SpriteCamera(<0, 0, 0>)
  union {
    torus { 0.28, 0.11 rotate 90 * x translate -0.15 * y }
    sphere { -1.45 * y, 1.05 }
    cone { -1.4 * y, 1.05, -2.5 * y, 1.25 }
    cone { -2.5 * y, 1.25, -3.1 * y, 1.65 }
    torus { 1.6, 0.2 translate -3.15 * y }
    torus { 1.2, 0.08 translate -2.35 * y Plastic(Orange) }
    sphere { -3.6 * y, 0.42 Plastic(Red) }
    Plastic(Mix(Yellow, Orange, 0.15)) rotate 14 * x
  }
#end
