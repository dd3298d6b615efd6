// The instruments that a child can choose, here and at the xylophone.
// render props/song-voice-xylophone.png 88x88
// render props/song-voice-guitar.png 88x88
// render props/song-voice-trumpet.png 88x88
// render props/song-voice-flute.png 88x88
// render props/song-voice-violin.png 88x88
#version 3.7;
#include "kit.inc"
#include "parts.inc"
#include "button.inc"
#include "instruments.inc"

Camera(<0, 0, 0>, 6.6)
union {
  object { Button(2.75, Pale(Aqua, 0.55)) translate 1.6 * z }
  #ifdef (Is_song_voice_xylophone) object { ToyXylophone() translate -0.4 * y } object { Beater(Red) rotate 200 * z translate <1.6, 1.7, -0.6> } #end
  #ifdef (Is_song_voice_guitar) object { Guitar() rotate -28 * z } #end
  #ifdef (Is_song_voice_trumpet) object { Trumpet() rotate 24 * z translate -0.3 * y } #end
  #ifdef (Is_song_voice_flute) object { Flute() scale <1, 1.3, 1.3> rotate 42 * z } #end
  #ifdef (Is_song_voice_violin) object { Violin() rotate -16 * z } object { ViolinBow() rotate -32 * z translate <0, -0.2, -0.8> } #end
  transform Upright
}
