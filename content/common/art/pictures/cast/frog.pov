// The frog's animations.
// render characters/frog/idle.avi 224x240 12
// render characters/frog/talk.avi 224x240 5
// render characters/frog/blink.avi 224x240 3
// render characters/frog/walk.avi 224x240 8
// render characters/frog/point.avi 224x240 12
// render characters/frog/cheer.avi 224x240 16
// render characters/frog/wave.avi 224x240 14
#version 3.7;
#include "kit.inc"
#include "poses.inc"
#include "parts.inc"
#include "frog.inc"
Present(Frog())
