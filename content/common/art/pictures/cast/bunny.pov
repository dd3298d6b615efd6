// The bunny's animations.
// render characters/bunny/idle.avi 224x240 12
// render characters/bunny/talk.avi 224x240 5
// render characters/bunny/blink.avi 224x240 3
// render characters/bunny/walk.avi 224x240 8
// render characters/bunny/point.avi 224x240 12
// render characters/bunny/cheer.avi 224x240 16
// render characters/bunny/wave.avi 224x240 14
#version 3.7;
#include "kit.inc"
#include "poses.inc"
#include "parts.inc"
#include "bunny.inc"
Present(Bunny())
