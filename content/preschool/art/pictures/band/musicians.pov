// The band. Each player's frames are: ready, playing, playing the other way, asleep.
// render props/musician-drum.avi 144x144 4 Kind=0
// render props/musician-tuba.avi 144x144 4 Kind=1
// render props/musician-trumpet.avi 144x144 4 Kind=2
// render props/musician-flute.avi 144x144 4 Kind=3
// render props/musician-violin.avi 144x144 4 Kind=4
// render props/musician-guitar.avi 144x144 4 Kind=5
// render props/musician-xylophone.avi 144x144 4 Kind=6
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "instruments.inc"
#include "musicians.inc"
SpriteCamera(<0, 2.5, 0>)

Musician(Kind, frame_number) SoftShadow(5, 5)
