// The pup blinks and trots as the other hosts do. Its own tricks are in pup.pov.
// render characters/pup/blink.avi 224x240 3
// render characters/pup/walk.avi 224x240 8
#version 3.7;
#include "kit.inc"
#include "pup.inc"
#include "poses.inc"
Present(Pup())
