// How a host moves: sets the pose for this frame of the animation being rendered. Needs kit.inc.
// Every animation but talk and walk starts and ends at rest; talk opens the mouth from there.
#declare NearArm = 0;  #declare FarArm = 0;  #declare Blink = 0;  #declare Mouth = 0;   // 0 to 1
#declare Bounce = 0;   #declare Ears = 0;    #declare Breath = 0;                       // 0 to 1
#declare Wag = 0;      #declare Step = 0;                                               // -1 to 1
#declare HeadTurn = <0, 0, 0>;  #declare Facing = 14;                                   // degrees

#ifdef (Is_idle)
  #declare Breath = Beat(1);
  #declare Ears = 0.1 * Breath;
  #declare Wag = 0.5 * Swing(1);
#end
#ifdef (Is_talk)
  #declare Mouth = (frame_number - 1) / (final_frame - 1);
  #declare Ears = 0.12 * Mouth;
#end
#ifdef (Is_blink) #declare Blink = (frame_number = 2 ? 1 : 0.45); #end
#ifdef (Is_walk)
  #declare Step = Swing(1);
  #declare Facing = 32;
  #declare Bounce = 0.35 * Beat(2);
  #declare NearArm = 0.2 - 0.17 * Step;
  #declare FarArm = 0.2 + 0.17 * Step;
  #declare Ears = 0.5 * Beat(2);
  #declare Mouth = 0.35;
  #declare Wag = Step;
#end
#ifdef (Is_point)
  #declare NearArm = Hold() * (0.78 + 0.05 * Swing(2));
  #declare HeadTurn = Hold() * <2, -14, 4>;
  #declare Mouth = 0.4 * Hold();
  #declare Ears = 0.3 * Hold();
  #declare Wag = Swing(2);
#end
#ifdef (Is_cheer)
  #declare NearArm = Hold() * (0.8 + 0.18 * Beat(2));
  #declare FarArm = NearArm;
  #declare Bounce = Beat(2);
  #declare Ears = Bounce;
  #declare Blink = Hold();
  #declare Mouth = Hold();
  #declare Wag = Swing(3);
#end
#ifdef (Is_wave)
  #declare NearArm = Hold() * (0.75 + 0.25 * Beat(3));
  #declare HeadTurn = 6 * Hold() * z;
  #declare Mouth = 0.8 * Hold();
  #declare Ears = 0.5 * Beat(2);
  #declare Wag = Swing(2);
#end

// Stands a posed model before the camera, on its shadow.
#macro Present(Model)
  SpriteCamera(<0, 4.75, 0>)
  object { Model rotate <0, -Facing, 0> rotate 3 * Step * z scale 0.92 }
  object { SoftShadow(8.6 - Bounce, 8 - Bounce) translate <0.3, 0, -0.2> }
#end
