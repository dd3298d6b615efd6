// render props/door-first-sounds.png 128x128
// render props/muncher-plate.png 112x56
// render props/muncher-bubble.png 144x144
// render props/kitchen-jelly.png 96x96
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "muncher.inc"
#include "scenery.inc"

#ifdef (Is_door_first_sounds)
  Camera(<0, 4.3, 0>, 13.4)
  Muncher(1, Gaping) object { Apple(Red) scale 1.15 translate <0, 1.9, -3.6> }
#end
#ifdef (Is_muncher_plate)
  SpriteCamera(<0, 0, 0>)
  Puck(0.1 * y, 2.3, 0.3, 0.12, White) Rim(0.28 * y, 2.3, 0.17, Aqua) SoftShadow(5.6, 6)
#end
#ifdef (Is_muncher_bubble)
  SpriteCamera(<0, 0, 0>)
  union {
    disc {
      0, z, 1 finish { ambient 0 diffuse 0 emission 1 }
      pigment { spherical colour_map { [0 rgbt <0.1, 0.5, 1, 0.1>] [0.06 rgbt <0.6, 0.7, 1, 0.45>] [0.3 rgbt <0.85, 0.95, 1, 0.6>] } }
      scale 3.45
    }
    object { Arc(<0, 0>, 2.9, 110, 155, 0.15) Glow(White) }
    no_shadow transform Upright
  }
#end
#ifdef (Is_kitchen_jelly)
  SpriteCamera(<0, 1.5, 0>)
  Puck(0.15 * y, 2.1, 0.3, 0.12, White) Ball(3.1 * y, 0.4, Red)
  #for (Tier, 0, 1) #for (I, 0, 7)
    object { Bar(<1.25 - 0.5 * Tier, 0.7 + Tier, 0>, <1.1 - 0.5 * Tier, 1.3 + Tier, 0>, 0.55, (Tier ? Pink : Lime)) rotate 45 * I * y }
  #end #end
#end
