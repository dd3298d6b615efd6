// The bus's riders: three poses of each of six animals. The paw is apart, so that it can wave out of a window.
// render props/rider.avi 88x104 18
// render props/rider-paw.avi 32x104 6
#version 3.7;
#include "kit.inc"
#include "rider.inc"

#ifdef (Is_rider_paw)
  SpriteCamera(<0, 0, 0>)
  object { RiderPaw(frame_number - 1) scale 0.9 transform Upright }
#else
  SpriteCamera(<0, 1.95, 0>)
  object { Rider(div(frame_number - 1, 3), mod(frame_number - 1, 3)) rotate -6 * y }
  SoftShadow(3.8, 3.6)
#end
