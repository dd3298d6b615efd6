/* A movie's pictures, fitted to the stage. Its sound is audio_play_movie's job, on the same clock.
 * A Movie owns its pictures and the decoder, which is loaded only while one is open. */
#pragma once

#include "common/pak.h"
#include "player/system/compositor.h"

typedef struct Movie Movie;

/* In the background, a thread reads and decodes, and a picture that is late is left out. Otherwise
 * movie_draw does, and always draws the picture that is due. */
Movie *movie_open(const Pak *pak, const PakEntry *entry, bool in_background, Error *error);
void movie_close(Movie *movie);

double movie_length(const Movie *movie);
/* Lists the picture for a time in the movie. Times may only go forward. It fails when the decoder
 * is not installed, or the title cannot be read. */
bool movie_draw(Movie *movie, double seconds, Compositor *compositor, Error *error);
