// The instruments to choose from, in the order of band-scores.nog, and the booth that hides the player.
// render props/circus-instrument.avi 112x112 7
// render props/circus-stool.png 104x64
// render props/circus-curtain.png 104x184
// render props/circus-canopy.png 264x120
// render props/circus-rail.png 400x20
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "instruments.inc"

#ifdef (Is_circus_instrument)
  SpriteCamera(<0, 0, 0>)
  union {
    #switch (frame_number)
      #case (1) object { SideDrum() rotate -26 * x translate -0.65 * y } Pair(object { Beater(Yellow) rotate 212 * z translate <1.9, 1.5, -2> }) #break
      #case (2) object { Tuba() rotate -10 * x scale 1.05 translate -0.1 * y } #break
      #case (3) object { Trumpet() scale 1.08 rotate 24 * z translate -0.4 * y } #break
      #case (4) object { Flute() scale <1.08, 1.3, 1.3> rotate 42 * z } #break
      #case (5) object { Violin() rotate -16 * z } object { ViolinBow() rotate -32 * z translate <0, -0.2, -0.8> } #break
      #case (6) object { Guitar() rotate -28 * z translate 0.05 * y } #break
      #case (7) object { ToyXylophone() translate -0.7 * y } object { Beater(Red) rotate 200 * z translate <1.8, 1.6, -0.6> } #break
    #end
    transform Upright
  }
#end
#ifdef (Is_circus_stool)
  SpriteCamera(<0, 0.5, 0>)
  cone { 0, 2.1, 1.1 * y, 1.8 pigment { radial frequency 7 colour_map { [0.5 Purple] [0.5 White] } } finish { Gloss } }
  Puck(1.15 * y, 1.95, 0.25, 0.1, Pale(Purple, 0.1)) Rim(0.1 * y, 2.1, 0.12, Yellow) SoftShadow(5.2, 5.2)
#end
#ifdef (Is_circus_curtain)
  SpriteCamera(<0, 0, 0>)
  union {
    #for (I, -2, 2)
      object { Rod(<I, -3.9, 0>, <I, 4.5, 0>, 0.58) Plastic(Blue) finish { specular 0.15 roughness 0.05 } } Ball(<I, -3.95, -0.1>, 0.58, Brass)
      #if (abs(I) < 2) #for (J, 0, 1) object { Star(Yellow) scale 0.36 translate <I, 3.6 * J - 2.3 + 1.7 * abs(I) + 0.4 * I, -0.65> } #end #end
    #end
    transform Upright
  }
#end
#ifdef (Is_circus_canopy)
  SpriteCamera(<0, 1.6, 0>)
  cone { 0.4 * y, 5.9, 3.3 * y, 0.2 scale <1, 1, 0.35> pigment { radial frequency 9 colour_map { [0.5 Red] [0.5 White] } } finish { Gloss } }
  #for (I, -4, 4) Coin(<1.28 * I, 0.35, -2.15 * sqrt(1 - I * I / 22)>, 0.68, 0.3, (mod(I, 2) ? Yellow : Red)) #end
  object { Star(Yellow) scale 0.7 translate 3.85 * y }
#end
#ifdef (Is_circus_rail)
  SpriteCamera(<0, 0, 0>)
  Bar(-9.4 * x, 9.4 * x, 0.18, Brass) Pair(Ball(9.5 * x, 0.4, Red))
#end
