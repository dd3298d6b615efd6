// The owl's animations.
// render characters/owl/idle.avi 224x240 12
// render characters/owl/talk.avi 224x240 5
// render characters/owl/blink.avi 224x240 3
// render characters/owl/walk.avi 224x240 8
// render characters/owl/point.avi 224x240 12
// render characters/owl/cheer.avi 224x240 16
// render characters/owl/wave.avi 224x240 14
#version 3.7;
#include "kit.inc"
#include "poses.inc"
#include "parts.inc"
#include "owl.inc"
Present(Owl())
