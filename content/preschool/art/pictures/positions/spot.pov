// A pale shape of the cat, which shows a place where she could go.
// render props/hiding-spot/idle.png 104x108
// render props/hiding-spot/lie.png 104x108
#version 3.7;
#include "kit.inc"
#macro Plastic(Colour) texture { pigment { colour White } finish { ambient 0 emission 0.72 diffuse 0.3 } } #end
#macro Eye(Blink) object { Arc(<0, -0.4>, 0.7, 20, 160, 0.14) translate -0.1 * z Glow(Pale(Purple, 0.3)) no_shadow } #end
#include "kitten.inc"
SpriteCamera(<0, 2.02, 0>)

object { #ifdef (Is_lie) LyingKitten(0) #else SittingKitten(0, 0, 0, 0) #end rotate -8 * y }
