// The theatre's top, which hides the raised curtain. Its centre is at pixel 392, 48.
// render props/tale-pelmet.png 512x96
#version 3.7;
#include "kit.inc"
#include "theatre.inc"
SpriteCamera(Air(392, 48, Front))

Pelmet()
