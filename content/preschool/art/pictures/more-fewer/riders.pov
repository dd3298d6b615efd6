// Who rides: a chick, a piglet and a penguin, each calm and then gleeful.
// render props/seesaw-rider.avi 48x48 6
#version 3.7;
#include "kit.inc"
#include "riders.inc"
SpriteCamera(<0, 1.05, 0>)

object { Rider(div(frame_number - 1, 2), mod(frame_number - 1, 2)) rotate 8 * x scale <0.78, 0.84, 0.8> }
