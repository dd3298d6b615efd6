// render props/echo-toadstool.avi 88x168 10
// render props/echo-bat.avi 96x72 3
// render props/echo-glow.png 160x160
// render props/echo-note.png 48x64
// render props/door-echo-tune.png 128x128
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "quaver.inc"
#include "singers.inc"

#ifdef (Is_echo_toadstool)   // five that wait, then the same five singing
  SpriteCamera(<0, 3.6, 0>) Toadstool(mod(frame_number - 1, 5), (frame_number > 5)) SoftShadow(4.2, 3.8)
#end
#ifdef (Is_echo_bat) SpriteCamera(<0, 0, 0>) object { CaveBat(frame_number - 1) transform Upright } #end
#ifdef (Is_echo_glow)
  SpriteCamera(<0, 0, 0>)
  disc { 0, z, 4 pigment { spherical scale 4 colour_map { [0 rgbt 1] [0.25 rgbt <1, 1, 1, 0.85>] [0.7 rgbt <1, 1, 1, 0.1>] } } finish { ambient 0 diffuse 0 emission 1 } transform Upright }
#end
#ifdef (Is_door_echo_tune)
  Camera(<0, 3.7, 0>, 9.4) SoftShadow(9.2, 5)
  object { Toadstool(0, 1) translate <-2.1, 0, -0.8> } object { Toadstool(3, 0) translate <2, 0, 0> }
  object { CaveBat(1) scale 0.85 rotate 10 * z translate <-2, 6.9, 0> }
#end
#ifdef (Is_echo_note) SpriteCamera(<0, 0, 0>) object { Quaver(White) scale 1.35 transform Upright } #end   // white, to be tinted
