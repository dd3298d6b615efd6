// A duck on the water: bobbing, flapping as it is counted, then dozing happily.
// render props/duck/idle.avi 96x104 32
// render props/duck/flap.avi 96x104 12
// render props/duck/counted.avi 96x104 32
#version 3.7;
#include "kit.inc"
#include "duck.inc"
SpriteCamera(<0.22, 1.45, 0>)

#declare Flap = 0;
#declare Blink = 1;
#declare Hop = 0.07 * Swing(1);
#ifdef (Is_idle) #declare Blink = Moment(0.6, 0.16); #end
#ifdef (Is_flap)
  #declare Flap = Beat(3);
  #declare Blink = (clock > 0.7);
  #declare Hop = 0.55 * sin(pi * clock);
#end

union {
  object { Duck(Flap, Blink) rotate 3 * Swing(1) * z translate Hop * y }
  object { SoftShadow(4.8, 4.2) translate <0.3, -0.15, 0> }
  Ripple(clock) Ripple(mod(clock + 0.5, 1))
  scale 0.92
}
