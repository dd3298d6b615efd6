// Where the movies are set: a high sky for the name, and a lawn for the hosts.
// render art/movies/backgrounds/morning.tga 640x480 Dusk=0
// render art/movies/backgrounds/evening.tga 640x480 Dusk=1
#version 3.7;
#include "kit.inc"
#include "open-air.inc"
Camera(<0, 0, 0>, 32)

#if (Dusk) SkyDownTo(350, Rgb(255, 190, 150), Rgb(60, 56, 150)) #else SkyDownTo(350, Rgb(240, 252, 255), Rgb(160, 220, 252)) #end
StuddedGround(346, 490, Mix(Lime, Green * 0.6, 0.6 * Dusk), 0.05, 0.3 - 0.2 * Dusk)
