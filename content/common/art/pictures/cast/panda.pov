// The panda's animations.
// render characters/panda/idle.avi 224x240 12
// render characters/panda/talk.avi 224x240 5
// render characters/panda/blink.avi 224x240 3
// render characters/panda/walk.avi 224x240 8
// render characters/panda/point.avi 224x240 12
// render characters/panda/cheer.avi 224x240 16
// render characters/panda/wave.avi 224x240 14
#version 3.7;
#include "kit.inc"
#include "poses.inc"
#include "parts.inc"
#include "panda.inc"
Present(Panda())
