// Things to poke. A white part is there to be tinted.
// render props/town-toy/bell.png 112x112
// render props/town-toy/drum.png 112x112
// render props/town-toy/maracas.png 112x112
// render props/town-toy/trumpet.png 112x112
// render props/town-toy/red-pot.png 112x112 Primary=0
// render props/town-toy/yellow-pot.png 112x112 Primary=1
// render props/town-toy/blue-pot.png 112x112 Primary=2
// render props/town-toy/sheep.png 112x112
// render props/town-toy/pinwheel-stick.png 112x112
// render props/town-toy/flowers.png 112x112
#version 3.7;
#include "kit.inc"
#include "scenery.inc"
#include "fittings.inc"
SpriteCamera(<0, 1.85, 0>)

#ifdef (Is_bell) union { Bell(White) object { Smile(0.85) rotate 12 * x translate <0, 1.5, -1.24> } scale 1.25 translate 0.2 * y } #end
#ifdef (Is_drum) union { Drum(1.9, 2, Blue) Stick(<-2, 3.9, 0>, <-0.5, 2.8, 0>, Red) Stick(<2, 3.9, 0>, <0.5, 2.8, 0>, Red) } #end
#ifdef (Is_maracas)
  #for (Side, -1, 1, 2)
    union {
      Painted(Rod(0.3 * y, 2.4 * y, 0.22), Honey) Oval(3.1 * y, <0.95, 1.15, 0.95>, Rainbow[1 + Side])
      #for (Band, -1, 1, 2) torus { 0.86, 0.11 translate y * (3.1 + 0.35 * Band) Plastic(Yellow) } #end
      rotate -30 * Side * z translate <-0.4 * Side, 0, 0.25 * Side>
    }
  #end
#end
#ifdef (Is_trumpet) union { object { Brick(2, 2, Purple) rotate -14 * y } object { Trumpet() scale 0.8 rotate <0, 24, 18> translate 2.4 * y } } #end
#ifdef (Primary)
  #declare Primaries = array[3] { Red, Yellow, Blue };
  object { PaintPot(1.7, Primaries[Primary]) scale 1.65 }
  object { Smile(0.75) translate <0, 1.05, -1.68> }
  object { Arc(<0, 0>, 1.7, 0, 180, 0.09) rotate 25 * x translate 2.6 * y Plastic(Rgb(150, 156, 184)) }
#end
#ifdef (Is_sheep)
  union {
    #for (Puff, 0, 9) sphere { vrotate(1.2 * x, 36 * Puff * z) * <1.15, 0.75, 1> + <0.3, 2.2, 0>, 0.72 Plastic(White) } #end
    Oval(<0.3, 2.2, 0>, <1.6, 1.2, 1.3>, White)
    #for (Leg, 0, 3) object { Block(0.5, 1.4, 0.5, 0.15) translate <1.6 * mod(Leg, 2) - 0.6 + 0.3 * div(Leg, 2), 0, div(Leg, 2) - 0.5> Plastic(Ink) } #end
    union {
      Painted(Block(1.9, 1.9, 1.4, 0.6), Pale(Honey, 0.7)) object { Smile(0.8) translate <0, 0.85, -0.72> }
      #for (Side, -1, 1, 2) Oval(<1.2 * Side, 1.3, 0>, <0.5, 0.25, 0.25>, Pale(Honey, 0.5)) #end
      #for (Curl, -1, 1) sphere { <0.5 * Curl, 1.9, -0.2>, 0.42 Plastic(White) } #end
      rotate 10 * x translate <-0.8, 1.9, -1.3>
    }
  }
#end
#ifdef (Is_pinwheel_stick) union { object { Brick(2, 2, Green) rotate -14 * y } Painted(Rod(y, 4 * y, 0.16), White) } #end
#ifdef (Is_flowers)
  #for (N, -1, 1) object { Flower(Rainbow[mod(2 * N + 5, 5)] + 0.12, 0) scale 1.05 - 0.25 * abs(N) rotate -10 * N * z translate <1.1 * N, 0, -0.5 * abs(N)> } #end
#else
  SoftShadow(5, 3.6)
#end
