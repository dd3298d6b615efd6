// Particles for the Words activities.
// render interface/word-star.png 28x28
// render interface/word-speck.png 16x16
#version 3.7;
#include "kit.inc"
Camera(<0, 0, 0>, 2.3)

#ifdef (Is_word_star) object { Star(Yellow) transform Upright } #else sphere { 0, 1 Plastic(White) finish { emission 0.6 } } #end
