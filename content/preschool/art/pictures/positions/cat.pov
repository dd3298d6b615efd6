// The cat in each of her poses. Her feet are
// 38 pixels below the centre.
// render props/hiding-cat/idle.avi 104x108 10
// render props/hiding-cat/cheer.png 104x108
// render props/hiding-cat/lie.png 104x108
#version 3.7;
#include "kit.inc"
#include "kitten.inc"
SpriteCamera(<0, 2.02, 0>)

#ifdef (Is_cheer) object { SittingKitten(1, 1, 1, 1) rotate -8 * y } #end
#ifdef (Is_lie) object { LyingKitten(0) rotate -8 * y } #end
#ifdef (Is_idle) object { SittingKitten(0, 0, Swing(1), 0) rotate -8 * y } #end
SoftShadow(4.4, 3.4)
