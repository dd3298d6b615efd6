// The hosts at the size of the town, with only the animations it needs: five at full size would not fit
// in one scene's memory.
// render characters/town-panda/idle.png 128x136 Who=1
// render characters/town-panda/talk.avi 128x136 4 Who=1
// render characters/town-panda/wave.avi 128x136 12 Who=1
// render characters/town-panda/blink.avi 128x136 3 Who=1
// render characters/town-panda/point.avi 128x136 12 Who=1
// render characters/town-panda/cheer.avi 128x136 14 Who=1
// render characters/town-pup/idle.png 128x136 Who=2
// render characters/town-pup/talk.avi 128x136 4 Who=2
// render characters/town-pup/wave.avi 128x136 12 Who=2
// render characters/town-pup/blink.avi 128x136 3 Who=2
// render characters/town-owl/idle.png 128x136 Who=3
// render characters/town-owl/talk.avi 128x136 4 Who=3
// render characters/town-owl/wave.avi 128x136 12 Who=3
// render characters/town-owl/blink.avi 128x136 3 Who=3
// render characters/town-frog/idle.png 128x136 Who=4
// render characters/town-frog/talk.avi 128x136 4 Who=4
// render characters/town-frog/wave.avi 128x136 12 Who=4
// render characters/town-frog/blink.avi 128x136 3 Who=4
// render characters/town-bunny/idle.png 128x136 Who=5
// render characters/town-bunny/talk.avi 128x136 4 Who=5
// render characters/town-bunny/wave.avi 128x136 12 Who=5
// render characters/town-bunny/blink.avi 128x136 3 Who=5
#version 3.7;
#include "kit.inc"
#if (Who = 2)
#include "pup.inc"
#end
#include "poses.inc"
#include "parts.inc"
#switch (Who)
#case (1)
#include "panda.inc"
  Present(Panda()) #break
#case (2) Present(Pup()) #break
#case (3)
#include "owl.inc"
  Present(Owl()) #break
#case (4)
#include "frog.inc"
  Present(Frog()) #break
#case (5)
#include "bunny.inc"
  Present(Bunny()) #break
#end
Camera(<0, 4.75, 0>, 224 / PixelsPerStud)
