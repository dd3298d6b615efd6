// The engine and its driver, who toots in frame 2; a wagon in each of three colours.
// render props/train-engine.avi 204x184 2
// render props/train-wagon.avi 204x184 3
#version 3.7;
#include "kit.inc"
#include "train.inc"
SpriteCamera(<0, 4, 0>)

#ifdef (Is_train_engine) TrainEngine(frame_number - 1)
#else
  #declare Paints = array[3] { Blue, Purple, Green };
  TrainWagon(Paints[frame_number - 1])
#end
SoftShadow(10, 4.4)
