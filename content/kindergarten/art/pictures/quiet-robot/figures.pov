// Whatever stands on the floor has that at the bottom of a 40-pixel cell around its centre.
// render characters/robot/idle.png 56x72
// render characters/robot/walk.avi 56x72 8
// render characters/robot/jump.png 56x72
// render characters/robot-camera/awake.png 64x64
// render characters/robot-camera/asleep.png 64x64
// render characters/robot-drone.avi 64x52 3
// render characters/robot-lamp.png 64x64
// render characters/robot-friend/mouse.avi 56x88 8
// render characters/robot-friend/cat.avi 56x88 8
// render characters/robot-friend/bear.avi 56x88 8
// render props/robot-things/crate.png 44x52
// render props/robot-things/tent.png 84x100
// render props/robot-things/peeping.png 84x100
// render props/robot-things/parasol.png 112x160
// render props/robot-things/lever.png 48x64
// render props/robot-things/pulled.png 48x64
// render props/robot-things/gate.png 32x124
// render props/robot-things/lift.png 84x32
// render props/robot-things/flag.png 64x112
// render props/robot-things/flying.png 64x112
// render props/robot-things/rocket.png 100x200
// render props/robot-things/ripple.png 100x100
// render props/robot-things/alarm.png 24x40
// render props/robot-things/snore.png 24x24
// render props/robot-things/star.png 44x44
// render props/robot-things/no-star.png 44x44
// render props/robot-things/arrow.png 44x44
// render props/robot-things/lock.png 44x52
// render props/robot-things/thought.png 84x100
// render props/robot-puff.png 24x24
// render props/robot-tiles/brick.png 44x56
// render props/robot-tiles/inlay.png 44x56
// render props/robot-tiles/top.png 44x56
// render props/robot-tiles/squeaker.png 44x56
// render props/robot-tiles/shelf.png 44x56
// render props/robot-tiles/balls.png 60x56
// render props/robot-tiles/cable.png 8x40
// render props/robot-tiles/balloons.png 64x160
// render props/robot-tiles/plant.png 48x96
// render props/door-quiet-robot.png 176x176
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "scenery.inc"
#include "../cast/critter.inc"
#include "figures.inc"

#declare Tilt = 8;
#declare Upright = transform { rotate Tilt * x }
#macro Shown(Thing, Height) SpriteCamera(Height * y) object { Thing } #end
#macro Courses(Upper, Lower)
  union { Lump(0.5 * y, <2, 1, 1.2>, 0.09, Upper) Pair(Lump(<0.5, -0.5, 0>, <1, 1, 1.2>, 0.09, Lower)) }
#end
#macro Lever(Lean, Colour)
  union { Studded(0.25 * y, <1.8, 0.5, 1>, 0.12, Slate) union { Bar(<0, 0, 0>, 1.3 * y, 0.1, White) Ball(1.4 * y, 0.34, Colour) rotate Lean * z translate 0.4 * y } }
#end
#macro Tent()
  union {
    #for (N, -3, 3)
      Lump(<0.52 * N, 1.1, -0.6>, <0.54, 2.2, 0.4>, 0.16, Mix(Pink, White, mod(N + 4, 2)))
      Horn(<0.52 * N, 2.2, -0.7>, 0.28, <0, 3, -0.3>, 0.1, Mix(Red, White, mod(N + 4, 2)))
    #end
    Lump(<0, 1.6, -0.8>, <1.6, 1, 0.2>, 0.09, Slate) Ball(3.15 * y, 0.22, Yellow)
  }
#end
#macro Friend(Fur, Shirt, Kind) Shown(Critter(Fur, Shirt, Kind, 0, 0.5 + 0.4 * Swing(1)), 1) #end
#macro Flag(Height, Colour)
  union {
    Round(1.1, 0.35, Yellow) Bar(<0, 0, 0>, 3.3 * y, 0.09, White) Ball(3.4 * y, 0.2, Yellow)
    object { Cutout(array[3] { <0, -0.5>, <1.35, 0>, <0, 0.5> }, 0, 0.2, 0.07, Colour) translate Height * y }
  }
#end

#ifdef (Is_idle) Shown(Robot(0, 0), 1.2) #end
#ifdef (Is_walk) Shown(Robot(Swing(1), 0.35), 1.2) #end
#ifdef (Is_jump) Shown(Robot(0.8, 1), 1.2) #end
#ifdef (Is_awake) Shown(Watcher(0), 0) #end
#ifdef (Is_asleep) Shown(Watcher(1), 0) #end
#ifdef (Is_robot_drone) Shown(Drone(180 * clock), 0) #end
#ifdef (Is_robot_lamp) Shown(Lamp(), 0) #end
#ifdef (Is_mouse) Friend(Pale(Grey, 0.35), Green, MouseEars) #end
#ifdef (Is_cat) Friend(Pale(Orange, 0.25), Blue, CatEars) #end
#ifdef (Is_bear) Friend(Mix(Brown, Honey, 0.35), Red, BearEars) #end
#ifdef (Is_crate)
  Shown(union {
    Studded(<0, 0, 0>, <1.9, 1.9, 1.6>, 0.1, Honey)
    #for (Turn, 0, 3) object { Lump(<0, 0.8, -0.8>, <1.9, 0.3, 0.2>, 0.06, Mix(Brown, Honey, 0.4)) rotate 90 * Turn * z } #end
    object { Star(Red) scale <0.5, 0.5, 0.3> translate -0.85 * z }
  }, 0)
#end
#ifdef (Is_tent) Shown(Tent(), 1) #end
#ifdef (Is_peeping) Shown(union { Tent() Lump(<0, 1.6, -0.85>, <1.4, 0.8, 0.2>, 0.09, Aqua) Eyes(<0, 1.6, -1>, 0.34, 0.27) }, 1) #end
#ifdef (Is_parasol)
  Shown(union {
    Round(1.1, 0.35, Slate) Bar(<0, 0, 0.5>, <0, 4, 0.5>, 0.09, White) Ball(4.65 * y, 0.2, Red)
    #for (N, -3, 3) Horn(<0.7 * N, 3.55, -0.5>, 0.38, <0.08 * N, 4.4, -0.2>, 0.14, Mix(Green, White, mod(N + 3, 2))) #end
  }, 1)
#end
#ifdef (Is_lever) Shown(Lever(30, Red), 1) #end
#ifdef (Is_pulled) Shown(Lever(-30, Green), 1) #end
#ifdef (Is_gate) Shown(union { #for (N, -2.5, 2.5) Lump(N * y, <1.3, 1, 1>, 0.12, Mix(Red, White, mod(N + 2.5, 2))) #end }, 0) #end
#ifdef (Is_lift) Shown(union { Studded(<0, 0, 0>, <3.95, 0.7, 1.2>, 0.12, Yellow) #for (N, -1, 1) Coin(<1.2 * N, 0, -0.62>, 0.2, 0.1, Red) #end }, 0) #end
#ifdef (Is_flag) Shown(Flag(1, Grey), 1) #end
#ifdef (Is_flying) Shown(Flag(2.7, Green), 1) #end
#ifdef (Is_rocket)
  Shown(union {
    Puck(2.2 * y, 1.25, 3.2, 0.5, White) Horn(3.7 * y, 1.15, 5.3 * y, 0.25, Red) Puck(0.5 * y, 0.8, 0.6, 0.1, Slate)
    Pair(Cutout(array[4] { <1.1, 0.8>, <2.1, 0.15>, <2.1, 1.3>, <1.1, 2.3> }, 0, 0.4, 0.14, Red))
    Coin(<0, 2.5, -1.2>, 0.72, 0.3, Yellow) Coin(<0, 2.5, -1.3>, 0.54, 0.3, Glass)
  }, 1)
#end
#ifdef (Is_ripple) Shown(union { torus { 2.35, 0.07 } torus { 1.8, 0.05 } rotate 90 * x Glow(Purple) }, 0) #end
#ifdef (Is_alarm) Shown(union { Horn(0.6 * y, 0.32, -0.15 * y, 0.16, Red) Ball(-0.68 * y, 0.22, Red) }, 0) #end
#ifdef (Is_brick) Shown(Courses(Pale(Blue, 0.22), Pale(Blue, 0.3)), 0) #end
#ifdef (Is_inlay) Shown(Courses(Pale(Aqua, 0.3), Pale(Blue, 0.3)), 0) #end
#ifdef (Is_top) Shown(union { Courses(Green, Pale(Blue, 0.3)) union { Studs(2, 1, 1) Plastic(Green) } }, 0) #end
#ifdef (Is_squeaker)
  Shown(union { Courses(Pink, Pale(Blue, 0.3)) Pair(Oval(<0.5, 1, 0>, <0.45, 0.3, 0.45>, Yellow)) Eyes(<0, 0.62, -0.62>, 0.3, 0.2) Hoop(<0, 0.24, -0.62>, 0.09, 0.05, Ink) }, 0)
#end
#ifdef (Is_shelf) Shown(Studded(0.75 * y, <2, 0.5, 1.2>, 0.09, Orange), 0) #end
#ifdef (Is_balls)
  Shown(union { #for (N, 0, 8) Ball(<0.68 * (mod(N, 3) - 1) + 0.17 - 0.34 * mod(div(N, 3), 2), 0.55 * div(N, 3) - 0.68, 0.2 * div(N, 3)>, 0.4, Pale(Rainbow[mod(2 * N, 5)], 0.15)) #end }, 0)
#end
#ifdef (Is_cable) Shown(Bar(-2 * y, 2 * y, 0.09, Grey), 0) #end
#ifdef (Is_balloons)
  Shown(union {
    Round(0.9, 0.3, Pale(Grey, 0.4))
    #for (N, 0, 2)
      #local At = <0.8 * (N - 1), 3 + 0.9 * mod(N, 2), 0.3 * N>;
      Bar(0.3 * y, At, 0.03, Grey) Oval(At, <0.58, 0.7, 0.58>, Pale(Rainbow[N], 0.5))
    #end
  }, 1)
#end
#ifdef (Is_plant) Shown(union { Puck(0.4 * y, 0.6, 0.8, 0.12, Pale(Orange, 0.45)) object { Flower(Pink, 0.4) scale 0.85 translate 0.6 * y } }, 1) #end
#ifdef (Is_star) Shown(union { Star(Yellow) object { Star(Orange) scale <1.18, 1.18, 0.5> translate 0.2 * z } scale 0.8 }, 0) #end
#ifdef (Is_no_star) Shown(union { Star(White) object { Star(Grey) scale <1.18, 1.18, 0.5> translate 0.2 * z } scale 0.8 }, 0) #end
#ifdef (Is_arrow) Shown(union { Bar(0.7 * y, <0, 0, 0>, 0.24, Green) Cutout(array[3] { <-0.6, 0>, <0, -0.7>, <0.6, 0> }, 0, 0.48, 0.16, Green) }, 0) #end
#ifdef (Is_snore) Shown(union { #for (Y, -0.36, 0.36, 0.72) Bar(<-0.32, Y, 0>, <0.32, Y, 0>, 0.1, Blue) #end Bar(<-0.32, -0.36, 0>, <0.32, 0.36, 0>, 0.1, Blue) }, 0) #end
#ifdef (Is_lock) Shown(union { Hoop(0.4 * y, 0.5, 0.15, Grey) Lump(-0.35 * y, <1.7, 1.3, 0.7>, 0.2, Honey) Coin(<0, -0.35, -0.35>, 0.22, 0.1, Ink) }, 0) #end
#ifdef (Is_thought)
  Shown(union { Lump(<0, 0, 0>, <3.8, 3.4, 1>, 0.45, White) Horn(-1.4 * y, 0.45, -2.25 * y, 0.08, White) }, 0)
#end
#ifdef (Is_robot_puff) Shown(Ball(<0, 0, 0>, 0.55, White), 0) #end
#ifdef (Is_door_quiet_robot)
  #declare Tilt = 20;
  SpriteCamera(3.3 * y) SoftShadow(8.6, 7) Plate(7, 5, Pale(Blue, 0.25))
  object { Robot(0.7, 0.35) scale 1.9 translate <-1.3, 0.6, -1> }
  object { Drone(20) scale 1.15 translate <2.5, 5.3, 1> }
  object { Brick(2, 2, Orange) translate <2.3, 0.4, 0> } object { Brick(2, 2, Green) rotate 15 * y translate <2.3, 1.6, 0> }
#end
