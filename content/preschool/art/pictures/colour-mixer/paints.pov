// render props/mixer-jug.avi 88x84 5
// render props/mixer-bowl.png 156x124
// render props/mixer-paint.png 140x80
// render props/mixer-swirl.avi 140x80 4
// render props/mixer-stream.png 20x84
// render props/mixer-sponge.png 88x64
// render props/mixer-splat.png 56x56
// render props/chameleon.png 168x112
// render props/chameleon-face.avi 168x112 2
// render props/chameleon-tongue.png 112x20
// render props/door-colour-mixer.png 128x128
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "paints.inc"

#ifdef (Is_mixer_jug) SpriteCamera(<0, 1.55, 0>) Jug(Paints[frame_number - 1]) #end
#ifdef (Is_mixer_bowl) SpriteCamera(<0, -0.8, 0>) MixingBowl() #end
#ifdef (Is_mixer_paint) SpriteCamera(<0, 0, 0>) object { Oval(<0, 0, 0>, <3.2, 0.35, 3.1>, Plain) rotate -12 * x } #end
#ifdef (Is_mixer_swirl)
  SpriteCamera(<0, 0, 0>)
  union {
    #for (Step, 0, 80) #for (Arm, 0, 1)
      sphere { vrotate(Step / 30 * x, (5 * Step + 180 * Arm - 180 * clock) * y), 0.14 + 0.2 * sin(pi * Step / 80) }
    #end #end
    scale <1, 0.5, 1> rotate -12 * x Plastic(Plain) no_shadow
  }
#end
#ifdef (Is_mixer_stream) SpriteCamera(<0, 0, 0>) object { Horn(1.8 * y, 0.2, -1.7 * y, 0.36, Plain) transform Upright } #end
#ifdef (Is_mixer_sponge)
  SpriteCamera(<0, 1, 0>)
  union {
    difference {
      Block(3.6, 1.7, 2, 0.5)
      #for (Hole, 0, 8) sphere { <-1.3 + 0.33 * Hole, 0.45 + 0.4 * mod(Hole * 2, 3), -1.03>, 0.13 + 0.06 * mod(Hole, 2) } #end
      Plastic(Honey) finish { specular 0 }
    }
    #for (Sud, 0, 4) Ball(<-1 + 0.5 * Sud, 1.8, -0.3 * mod(Sud, 2)>, 0.3 + 0.07 * mod(Sud * 2, 3), Pale(Aqua, 0.85)) #end
  }
#end
#ifdef (Is_mixer_splat) SpriteCamera(<0, 0, 0>) object { Splat(Plain) transform Upright } #end
#ifdef (Is_chameleon) SpriteCamera(<0.1, 2.1, 0>) ChameleonSkin(Plain) #end
#ifdef (Is_chameleon_face) SpriteCamera(<0.1, 2.1, 0>) ChameleonFace(frame_number - 1) #end
#ifdef (Is_chameleon_tongue)
  SpriteCamera(<0, 0, 0>) union { Bar(-2.3 * x, 2.6 * x, 0.16, Pink) Ball(-2.3 * x, 0.4, Pink) }
#end
#ifdef (Is_door_colour_mixer)
  SpriteCamera(<0, 2.35, 0>)
  union {
    union { MixingBowl() object { Oval(<0, 0, 0>, <3.2, 0.35, 3.1>, Green) rotate -12 * x } translate 3.3 * y scale 0.62 }
    #for (Side, 0, 1)
      union {
        object { Jug(Paints[1 + Side]) scale 0.55 rotate -60 * z translate <-2.65, 4.3, 0> }
        Horn(<-0.75, 4.3, 0>, 0.12, <-0.6, 2.2, 0>, 0.22, Paints[1 + Side])
        scale <1 - 2 * Side, 1, 1>
      }
    #end
    scale 0.95
  }
  SoftShadow(5.6, 3.8)
#end
