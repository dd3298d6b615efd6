// The train's small parts. Frame n of train-number shows n - 1; train-space is where a brick belongs.
// render props/train-wheel.png 44x44
// render props/train-number.avi 72x72 10
// render props/train-brick.png 36x40
// render props/train-space.png 36x40
// render props/train-puff.png 44x36
#version 3.7;
#include "kit.inc"
#include "train.inc"
SpriteCamera(<0, 0, 0>)

#ifdef (Is_train_wheel) object { TrainWheel() transform Upright } #end
#ifdef (Is_train_number) object { NumberPlate(frame_number - 1) transform Upright } #end
#ifdef (Is_train_brick) object { CargoBrick() scale <0.8, 0.9, 0.85> rotate -16 * y translate -0.7 * y } #end
#ifdef (Is_train_space)
  #for (Inner, 0, 1)
    union {
      object { Block(1.46 - 0.22 * Inner, 1.22 - 0.22 * Inner, 0.2, 0.1) translate 0.11 * Inner * y }
      #for (Side, -1, 1, 2) object { Block(0.56 - 0.2 * Inner, 0.5 - 0.1 * Inner, 0.2, 0.08) translate <0.36 * Side, 0.98, 0> } #end
      Glow((Inner ? White : Orange)) scale 0.88 translate <0, -0.82, -0.1 * Inner> transform Upright
    }
  #end
#end
#ifdef (Is_train_puff)
  union {
    sphere { <0, 0.15, 0>, 0.68 } sphere { <-0.55, -0.2, -0.2>, 0.48 } sphere { <0.55, -0.2, -0.2>, 0.5 }
    Plastic(White) finish { emission 0.62 diffuse 0.4 specular 0.2 } no_shadow
  }
#end
