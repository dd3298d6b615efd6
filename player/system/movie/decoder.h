/* Turns a movie's packets into pictures, through FFmpeg. Loading FFmpeg takes longer than starting
 * the whole game, so the player does not link it: a MovieDecoder loads it, and unloads it again.
 * Messages do not name the movie. */
#pragma once

#include "common/audio_format.h"
#include "common/image.h"
#include "player/system/sound/slice.h"

typedef struct MovieDecoder MovieDecoder;

MovieDecoder *movie_decoder_open(Slice packets, MovieCodec codec, Error *error);
void movie_decoder_close(MovieDecoder *decoder);

/* Decodes the next picture, and stretches it to fill `image`, unless that is NULL. */
bool movie_decoder_next(MovieDecoder *decoder, Image *image, Error *error);
