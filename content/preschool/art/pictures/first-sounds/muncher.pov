// The three creatures, a frame for each pose.
// render props/muncher-1.avi 264x248 7 Kind=1
// render props/muncher-2.avi 264x248 7 Kind=2
// render props/muncher-3.avi 264x248 7 Kind=3
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "muncher.inc"
SpriteCamera(<0, 4.5, 0>)

object { Muncher(Kind, frame_number) rotate 6 * y }
