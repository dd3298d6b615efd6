// render props/song-brick.avi 76x48 5
// render props/song-drum.avi 80x72 3
// render props/song-hopper.avi 64x60 2
// render props/song-jukebox.avi 96x112 2
// render props/song-disc.png 48x48
// render props/song-broom.png 88x96
// render props/door-song-bricks.png 128x128
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "riders.inc"
#include "quaver.inc"
#include "toys.inc"

#macro Hopper(Glee)
  union { Rider(2, Glee) Bow(<0, 1.3, 0>, 1.02, 0, 180, 0.1, Red) Pair(Oval(<0.98, 1.3, -0.1>, <0.22, 0.4, 0.4>, Red)) }
#end

#ifdef (Is_song_brick) SpriteCamera(0.7 * y) SongBrick(frame_number - 1) #end
#ifdef (Is_song_drum)   // an empty place, a drum and a tambourine
  SpriteCamera(0.9 * y)
  #switch (frame_number)
    #case (1) Puck(0.1 * y, 1.4, 0.2, 0.08, Pale(Green, 0.1)) Rim(0.2 * y, 1.4, 0.1, White) Knob(0.2 * y, White) #break
    #case (2)
      Puck(0.85 * y, 1.45, 1.6, 0.1, Blue) Puck(1.65 * y, 1.4, 0.12, 0.05, White) Rim(1.65 * y, 1.45, 0.14, Yellow) Rim(0.15 * y, 1.45, 0.14, Yellow)
      #for (I, 0, 11) Bar(vrotate(<1.48, 0.15 + 1.5 * mod(I, 2), 0>, 30 * I * y), vrotate(<1.48, 1.65 - 1.5 * mod(I, 2), 0>, 30 * (I + 1) * y), 0.06, White) #end
      SoftShadow(3.9, 3.9)
    #break
    #case (3)
      SoftShadow(3.8, 3.2)
      union {
        Puck(0 * y, 1.4, 0.65, 0.1, Pink) Puck(0.3 * y, 1.22, 0.14, 0.05, White) object { Star(Purple) scale <0.6, 0.6, 0.2> rotate 90 * x translate 0.38 * y }
        #for (I, 0, 5) #for (Side, -1, 1, 2) Oval(vrotate(<1.5, 0.11 * Side, 0>, 60 * I * y), <0.34, 0.08, 0.34>, Yellow) #end #end
        rotate -28 * x translate 1 * y
      }
    #break
  #end
#end
#ifdef (Is_song_hopper) Camera(1.15 * y, 3) Hopper(frame_number - 1) #end
#ifdef (Is_song_jukebox) SpriteCamera(2.35 * y) Jukebox(frame_number - 1) SoftShadow(4.8, 3) #end
#ifdef (Is_song_disc) SpriteCamera(<0, 0, 0>) object { Vinyl() scale 1.1 transform Upright } #end
#ifdef (Is_song_broom)
  SpriteCamera(2.1 * y) SoftShadow(4.2, 2.4)
  Bar(<-0.1, 1.5, 0>, <1.3, 4.1, 0>, 0.2, Honey) Ball(<1.3, 4.1, 0>, 0.3, Blue) Lump(<-0.2, 1.45, 0>, <2.6, 0.65, 0.9>, 0.25, Blue)
  #for (I, -3, 3) Horn(<0.33 * I - 0.2, 1.2, -0.1>, 0.2, <0.46 * I - 0.3, 0.15, -0.3>, 0.2, Yellow) #end
#end
#ifdef (Is_door_song_bricks)
  Camera(3.9 * y, 11.4) SoftShadow(11.4, 6)
  Plate(10, 3, Green)
  #for (Tower, 0, 2) #for (Storey, 0, mod(Tower + 1, 3) * 1.5)
    object { SongBrick(Storey) scale <0.88, 1, 1> translate <3.2 * Tower - 3.2, 0.4 + Storey * StoreyHeight, 0> }
  #end #end
  object { Hopper(1) scale 1.4 translate 5.6 * y } object { Quaver(Purple) scale 1.3 translate <3.5, 4, 0> } object { Quaver(Blue) scale 1.2 translate <-3.5, 5.4, 0> }
#end
