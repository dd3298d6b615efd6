// The host. Every animation but talk starts and ends sitting still; talk opens the mouth from that pose.
// render characters/pup/idle.avi 224x240 40
// render characters/pup/talk.avi 224x240 5
// render characters/pup/point.avi 224x240 16
// render characters/pup/cheer.avi 224x240 22
// render characters/pup/wave.avi 224x240 22
#version 3.7;
#include "kit.inc"
#include "pup.inc"
SpriteCamera(<0, 4.75, 0>)

#ifdef (Is_idle)
  #declare Wag = Swing(4);
  #declare Blink = Moment(0.7, 0.11);
  #declare Ears = 0.3 * Moment(0.25, 0.25);
#end
#ifdef (Is_talk)
  #declare Mouth = (frame_number - 1) / (final_frame - 1);
  #declare Ears = 0.12 * Mouth;
#end
#ifdef (Is_point)
  #declare NearArm = Hold() * (0.86 + 0.05 * Swing(3));
  #declare HeadTurn = Hold() * <4, -16, 4>;
  #declare Mouth = 0.4 * Hold();
  #declare Ears = 0.3 * Hold();
  #declare Wag = Swing(2);
#end
#ifdef (Is_cheer)
  #declare NearArm = Hold() * (0.8 + 0.18 * Beat(3));
  #declare FarArm = NearArm;
  #declare Bounce = Beat(3) * Hold();
  #declare Ears = Bounce;
  #declare Blink = Hold();
  #declare Mouth = Hold();
  #declare Wag = Swing(4);
#end
#ifdef (Is_wave)
  #declare NearArm = Hold() * (1 - 0.25 * Beat(4));
  #declare HeadTurn = 6 * Hold() * z;
  #declare Mouth = 0.8 * Hold();
  #declare Ears = 0.5 * Beat(2);
  #declare Wag = Swing(3);
#end

object { Pup() rotate -14 * y scale 0.92 }
object { SoftShadow(8.6 - Bounce, 8 - Bounce) translate <0.3, 0, -0.2> }
