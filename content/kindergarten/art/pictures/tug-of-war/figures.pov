// The mice and the bears, their workshops, and what those build. Team 1 is the child's.
// render characters/tug-mouse/idle.png 56x60 Team=1
// render characters/tug-mouse/walk.avi 56x60 6 Team=1
// render characters/tug-mouse/carry.avi 56x60 6 Team=1
// render characters/tug-mouse/pull.avi 56x60 8 Team=1
// render characters/tug-bear/idle.png 56x60 Team=2
// render characters/tug-bear/walk.avi 56x60 6 Team=2
// render characters/tug-bear/carry.avi 56x60 6 Team=2
// render characters/tug-bear/pull.avi 56x60 8 Team=2
// render props/tug-workshop/mice.png 112x124 Team=1
// render props/tug-workshop/bears.png 112x124 Team=2
// render props/tug-prize.png 108x112
// render props/tug-rope.png 440x12
// render props/tug-pile.png 84x72
// render props/tug-brick.png 26x24
// render props/tug-belt.avi 168x28 4
// render props/tug-tiles/bush.png 48x64
// render props/tug-build/gatherer.png 68x68 Team=1
// render props/tug-build/puller.png 68x68 Team=1
// render props/tug-build/conveyor.png 68x68
// render props/tug-build/weights.png 68x68
// render props/tug-frame.png 168x72
// render props/door-tug-of-war.png 176x176
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "../cast/critter.inc"

#macro Helper(Side, Stride, Reach)
  #if (Side = 1) Critter(Pale(Grey, 0.35), Blue, MouseEars, Stride, Reach) #else Critter(Mix(Brown, Honey, 0.45), Red, BearEars, Stride, Reach) #end
#end
#macro Pulling(Side, Strain) object { Helper(Side, 0.4, 0.2) rotate -18 * y rotate (12 + 7 * Strain) * z translate 0.3 * x } #end
#macro Standing(Thing) SpriteCamera(1.15 * y) object { Thing scale 0.85 } SoftShadow(2, 1.8) #end
#macro Rope(Half)
  union { #for (X, -Half, Half, 0.22) object { Oval(<0, 0, 0>, <0.12, 0.22, 0.18>, Mix(Honey, Brown, 0.25 * mod(floor(abs(X) / 0.22 + 0.5), 2))) rotate -30 * z translate X * x } #end }
#end
#macro Belt(Half)
  union {
    Lump(<0, 0, 0>, <2 * Half, 0.6, 1.3>, 0.28, Slate)
    #for (X, 0.4 - Half, Half - 0.8, 0.8)
      Lump(<X + 0.8 * clock, 0.3, 0>, <0.2, 0.08, 0.9>, 0.03, Grey)
    #end
    #for (X, 0.4 - Half, Half, (2 * Half - 0.8) / ceil(Half)) Coin(<X, 0, -0.66>, 0.2, 0.14, Yellow) #end
  }
#end
#macro Cake()
  union {
    Lump(0.65 * y, <4.4, 0.4, 2.6>, 0.15, Aqua)
    Pair(union { Coin(<1.4, 0.45, -1.4>, 0.5, 0.3, Ink) Coin(<1.4, 0.45, -1.5>, 0.25, 0.25, Yellow) })
    Puck(1.6 * y, 1.85, 1.5, 0.25, Pink) Puck(2.3 * y, 1.92, 0.35, 0.16, White)
    Puck(2.95 * y, 1.2, 1, 0.2, Yellow) Puck(3.45 * y, 1.27, 0.3, 0.14, White)
    #for (N, 0, 9) object { Knob(<1.55, 2.5, 0>, Rainbow[mod(N, 5)]) rotate 36 * N * y } #end
    Ball(4 * y, 0.45, Red) Face(<0, 1.45, -1.88>, 0.62)
  }
#end

#ifdef (Is_idle) Standing(Helper(Team, 0, 0)) #end
#ifdef (Is_walk) Standing(Helper(Team, Swing(1), 0)) #end
#ifdef (Is_carry) Standing(union { Helper(Team, Swing(1), 0.25) object { Brick(2, 1, Yellow) scale 0.72 translate <0, 0.3, -0.95> } }) #end
#ifdef (Is_pull) Standing(Pulling(Team, Beat(1))) #end
#if (defined(Is_mice) | defined(Is_bears))
  #if (Team = 1) #declare Trim = Blue; #else #declare Trim = Red; #end
  SpriteCamera(2.45 * y) SoftShadow(5.6, 4)
  Lump(1.3 * y, <4.4, 2.6, 2.4>, Bevel, Cream)
  Lump(<0, 0.8, -1.2>, <1.5, 1.6, 0.3>, 0.14, Mix(Brown, Ink, 0.5))
  Pair(union { Coin(<1.45, 1.5, -1.22>, 0.48, 0.15, Trim) Coin(<1.45, 1.5, -1.27>, 0.34, 0.15, Glass) })
  object { Course(5, 3, Trim) translate 2.6 * y }
  object { Helper(Team, 0, 0) clipped_by { plane { -y, -1.1 } } scale 0.85 translate <0, 2.75, -0.3> }
#end
#ifdef (Is_tug_prize) SpriteCamera(2 * y) SoftShadow(5.4, 4) Cake() #end
#ifdef (Is_tug_rope) SpriteCamera(<0, 0, 0>) Rope(10.8) #end
#ifdef (Is_tug_pile)
  SpriteCamera(1.1 * y) SoftShadow(4.2, 3.2)
  #declare Scatter = seed(2);
  #for (Row, 0, 2) #for (N, 0, 2 - Row)
    object { Brick(2, 1, Rainbow[mod(N * 2 + Row, 5)]) scale 0.62 rotate (40 * rand(Scatter) - 20) * y translate <1.25 * (N - 1 + Row / 2), 0.76 * Row, 0.2 * Row> }
  #end #end
  object { Brick(2, 1, Yellow) scale 0.62 rotate 25 * y translate <-0.4, 0, -1.3> }
#end
#ifdef (Is_tug_brick) SpriteCamera(0.42 * y) object { Brick(2, 1, White) scale <0.56, 0.62, 0.6> } #end
#ifdef (Is_tug_belt) SpriteCamera(<0, 0, 0>) Belt(4.1) #end
#ifdef (Is_bush)
  SpriteCamera(0.55 * y) SoftShadow(2.4, 2)
  Studded(0.5 * y, <1.9, 1, 1.5>, 0.35, Green) Studded(1.25 * y, <1.2, 0.8, 1.1>, 0.3, Mix(Green, Lime, 0.5))
  Ball(<-0.5, 0.55, -0.75>, 0.16, Red) Ball(<0.45, 0.75, -0.72>, 0.16, Red)
#end
#ifdef (Is_gatherer) SpriteCamera(1.45 * y) Helper(1, 0, 0.25) object { Brick(2, 1, Yellow) scale 0.75 translate <0, 0.2, -0.95> } #end
#ifdef (Is_puller) SpriteCamera(1.45 * y) Pulling(1, 0.5) object { Rope(1.5) translate <0, 0.8, -0.7> } #end
#ifdef (Is_conveyor) SpriteCamera(0.5 * y) Belt(1.6) object { Brick(2, 1, Green) scale 0.75 translate 0.35 * y } #end
#ifdef (Is_weights)
  SpriteCamera(<0, 0, 0>)
  union { Bar(-1.3 * x, 1.3 * x, 0.16, Grey) Pair(union { Lump(0.85 * x, <0.45, 1.7, 1.2>, 0.2, Purple) Lump(1.25 * x, <0.35, 1.1, 0.9>, 0.15, Pink) }) rotate 18 * z }
#end
#ifdef (Is_tug_frame)
  SpriteCamera(<0, 0, 0>)
  union {
    Lump(<0, 0, 0>, <8.3, 3.5, 0.4>, 0.18, Mix(Brown, Honey, 0.5))
    #for (X, -2, 2) #for (Y, -0.5, 0.5) object { Lump(<1.6 * X, 1.6 * Y, -0.1>, <1.46, 1.46, 0.3>, 0.1, White) finish { emission 0.5 } } #end #end
    transform Upright
  }
#end
#ifdef (Is_door_tug_of_war)
  SpriteCamera(3.1 * y) SoftShadow(8.6, 7) Round(7.4, 0.5, Honey)
  object { Cake() scale 1.15 translate <0, 1.1, 1.8> } Lump(<0, 0.8, 1.8>, <3, 0.7, 2>, 0.1, Honey)
  object { Rope(3.6) translate <0, 1.65, -2.9> }
  object { Pulling(1, 0.5) scale 1.15 translate <-2.4, 0.7, -2.2> }
  object { Pulling(2, 0.5) scale <-1.15, 1.15, 1.15> translate <2.4, 0.7, -2.2> }
#end
