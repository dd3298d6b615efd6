// The rocket. A stage's frames run through five colours for each of eight sizes, with the middle of its front at the centre.
// render props/rocket-stage.avi 184x92 40
// render props/rocket-engine.png 244x104
// render props/rocket-nose.png 72x160
// render props/rocket-flame.avi 152x100 3
// render props/rocket-arrow.png 56x60
// render interface/brick-puff.png 48x48
#version 3.7;
#include "kit.inc"
#include "rocket.inc"
SpriteCamera(<0, 0, 0>)

#ifdef (Is_rocket_stage)
  #declare Size = div(frame_number - 1, 5) + 1;
  object { RocketStage(Size, Rainbow[mod(frame_number - 1, 5)]) translate -StageHeight(Size) / 2 * y transform SideOn }
#end
#ifdef (Is_rocket_engine) object { RocketEngine() transform SideOn } #end
#ifdef (Is_rocket_nose) object { RocketNose() transform SideOn } #end
#ifdef (Is_rocket_flame)
  #for (Jet, -1, 1) object { Flame(3.2 + 0.6 * mod(frame_number + Jet, 3)) translate <2.6 * Jet, 2.3, 0> transform SideOn } #end
#end
#ifdef (Is_brick_puff)
  union { Block(1.8, 1.5, 1.4, 0.65) Studs(1, 1, 1.5) translate -0.8 * y Plastic(White) finish { emission 0.6 diffuse 0.45 } }
#end
#ifdef (Is_rocket_arrow)
  union {
    Slab(array[3] { <0, -1.1>, <0.95, -0.05>, <-0.95, -0.05> }, 0.6, 0.22) TallBrick(1, 1, 1.1, Green)
    Plastic(Green)
  }
#end
