// The letter bricks (frame 1 for a consonant, 2 for a vowel), the socket that takes one, and a cog.
// render props/word-brick.avi 84x92 2
// render props/word-socket.png 84x92
// render props/word-cog.avi 64x64 2
#version 3.7;
#include "kit.inc"
#include "machine.inc"
SpriteCamera(<0, 0, 0>)

#ifdef (Is_word_brick) object { LetterBrick((frame_number = 2 ? Red : Blue)) translate <0, -2.1, 0> } #end
#ifdef (Is_word_socket) object { LetterBrick(Pale(Mix(Green, Aqua, 0.6), 0.72)) translate <0, -2.1, 0> } #end
#ifdef (Is_word_cog) object { Cog(1.5, (frame_number = 2 ? Purple : Red)) transform Upright } #end
