// render characters/orb-kitten/idle.png 68x68
// render characters/orb-kitten/walk.avi 68x68 6
// render characters/orb-ladybird.avi 52x52 4
// render characters/orb-bee.avi 60x52 2
// render characters/orb-beetle.avi 52x52 4
// render props/orb-bubble.png 60x60
// render props/orb/time.png 28x28 Size=1
// render props/orb/energy.png 28x28 Size=1
// render props/orb/gold.png 28x28 Size=1
// render props/orb-coin.png 60x60
// render props/orb-sprinkler/idle.avi 52x56 4
// render props/orb-sprinkler/asleep.png 52x56
// render props/orb-console/on.png 48x56
// render props/orb-console/off.png 48x56
// render props/orb-upgrade/boots.png 84x84
// render props/orb-upgrade/bubbles.png 84x84
// render props/orb-upgrade/ice.png 84x84
// render props/orb-jar.png 132x132
// render interface/orb-drop.png 16x16
// render props/door-orb-catcher.png 176x176
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "../cast/critter.inc"
#include "figures.inc"

#declare GoldOrb = Orb(Orange, Star(Yellow))
#macro Standing(Thing, Height) SpriteCamera(Height * y) object { Thing } SoftShadow(2.2, 2) #end
#macro Facing(Thing, Size) SpriteCamera(<0, 0, 0>) object { Thing scale Size } #end

#macro Sprinkler(Blink)
  union {
    Round(1.9, 0.4, Grey) Lump(<0, 1.05, 0>, <1.5, 1.3, 1.3>, 0.45, Aqua)
    #for (Side, -1, 1, 2) object { Eye(Blink) scale 0.26 translate <0.34 * Side, 1.25, -0.66> } #end
    Hoop(<0, 0.78, -0.7>, 0.16, 0.09, Yellow)
    union { #for (N, 0, 2) union { Bar(<0, 0, 0>, <0.8, 0.1, 0>, 0.1, Yellow) Ball(<0.85, 0.15, 0>, 0.17, Blue) rotate 120 * (N + clock) * y } #end translate 1.9 * y }
    Puck(1.8 * y, 0.22, 0.4, 0.06, Grey)
  }
#end

#macro Console(Lit)
  union {
    Studded(<0, 0.55, 0>, <1.9, 1.1, 1.3>, 0.15, White)
    Coin(<0, 0.55, -0.7>, 0.36, 0.2, (Lit ? Aqua : Grey))
    union { Bar(<0, 0, 0>, 0.95 * y, 0.09, Slate) Ball(y, 0.3, (Lit ? Red : Green)) rotate (60 * Lit - 30) * z translate 1.1 * y }
  }
#end

#ifdef (Is_walk) Standing(Catcher(Swing(1)), 1.3) #end
#ifdef (Is_idle)
  #if (image_width = 68) Standing(Catcher(0), 1.3) #else Standing(Sprinkler(0), 0.95) #end
#end
#ifdef (Is_asleep) Standing(Sprinkler(1), 0.95) #end
#ifdef (Is_on) Standing(Console(1), 1.05) #end
#ifdef (Is_off) Standing(Console(0), 1.05) #end
#ifdef (Is_orb_ladybird) Standing(Ladybird(Swing(1)), 0.8) #end
#ifdef (Is_orb_bee) Standing(Bee(2 * Beat(1) - 1), 1) #end
#ifdef (Is_orb_beetle) Standing(Beetle(Swing(1)), 0.85) #end
#ifdef (Is_orb_bubble) Facing(SoapBubble(1.45), 1) #end
#ifdef (Is_orb_drop) Facing(Ball(<0, 0, 0>, 0.36, Aqua), 1) #end
#ifdef (Is_gold) Facing(GoldOrb, Size) #end
#ifdef (Is_orb_coin) Facing(GoldOrb, 2.2) #end
#ifdef (Is_time)
  Facing(Orb(Blue, union { Coin(<0, 0, 0>, 1.1, 0.2, White) Bar(-0.2 * z, <0, 0.7, -0.2>, 0.15, Ink) Bar(-0.2 * z, <0.55, 0, -0.2>, 0.15, Ink) }), Size)
#end
#ifdef (Is_energy)
  Facing(Orb(Green, union { Bar(<0.4, 1, 0>, <-0.45, 0, 0>, 0.24, White) Bar(<-0.45, 0, 0>, <0.45, 0, 0>, 0.24, White) Bar(<0.45, 0, 0>, <-0.4, -1, 0>, 0.24, White) }), Size)
#end
#ifdef (Is_boots)
  Facing(union {
    Studded(<-0.3, 0.3, 0>, <1.3, 1.9, 1.2>, 0.25, Red) Lump(<0.3, -0.5, 0>, <2.5, 1, 1.25>, 0.42, Red) Lump(<0.3, -1.05, 0>, <2.7, 0.35, 1.4>, 0.15, White)
    #for (N, 0, 2) object { Oval(-0.55 * x, <0.65, 0.2, 0.12>, Yellow) rotate (-45 + 28 * N) * z translate <-0.55, 0.3, -0.7> } #end
  }, 1.1)
#end
#ifdef (Is_bubbles)
  Facing(union { object { SoapBubble(1.3) translate <0.55, 0.55, 0> } Bar(<-1.6, -1.7, -1>, <-1.05, -1.05, -1>, 0.13, Purple) Hoop(<-0.7, -0.6, -1>, 0.55, 0.14, Pink) }, 1)
#end
#ifdef (Is_ice)
  Facing(union { #for (N, 0, 5) union { Bar(<0, 0, 0>, 1.6 * y, 0.15, Aqua) Pair(Bar(y, <0.42, 1.35, 0>, 0.12, Aqua)) rotate 60 * N * z } #end Ball(<0, 0, 0>, 0.42, Blue) transform Upright }, 1)
#end
#ifdef (Is_orb_jar)
  Facing(union { Lump(<0, -0.2, 0>, <5.9, 5.5, 1.4>, 0.65, Pale(Aqua, 0.55)) Lump(<0, 2.7, -0.1>, <5.2, 0.6, 1.6>, 0.25, Aqua) transform Upright }, 1)
#end
#ifdef (Is_door_orb_catcher)
  SpriteCamera(3.3 * y)
  SoftShadow(8.6, 7) Round(7, 0.5, Lime)
  object { Catcher(0) scale 1.75 translate <-1.5, 0.6, -1> }
  object { Ladybird(0) scale 1.15 translate <2.3, 3.9, -0.5> } object { SoapBubble(1.6) translate <2.3, 4.9, -0.7> }
  object { Bee(1) translate <-2.6, 5.3, 1> }
  object { GoldOrb scale 1.2 translate <2.1, 1.4, -2> }
#end
