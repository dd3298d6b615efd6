// Turning rays that stand behind whatever glows.
// render props/halo.avi 192x192 8
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 0, 0>)

#macro Light(Clear) cylindrical colour_map { [0 rgbt <1, 0.7, 0.05, 1>] [0.22 rgbt <1, 0.8, 0.08, Clear>] [0.5 rgbt <1, 1, 0.7, 0>] } #end
disc {
  0, y, 1
  pigment { radial frequency 12 sine_wave pigment_map { [0.3 Light(0.8)] [0.7 Light(0)] } }
  finish { ambient 0 diffuse 0 emission 1 }
  scale 4.7 rotate 30 * clock * y rotate -90 * x transform Upright
}
