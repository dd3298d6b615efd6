/* Converted assets, read from the title that a survey wrote: just what the game will show and play.
 */
#pragma once

#include "common/pak.h"
#include "tools/media/picture.h"

/* An animation or a background, frame by frame. */
typedef struct Flipbook Flipbook;

typedef struct {
    int width, height; /* as the artist made it */
    int frame_count;
    double fps;
} FlipbookFacts;

/* The entry is an ASSET_ANIMATION or an ASSET_BACKGROUND. */
Flipbook *flipbook_open(Pak *pak, const PakEntry *entry, Error *error);
void flipbook_close(Flipbook *flipbook);
FlipbookFacts flipbook_facts(const Flipbook *flipbook);
/* The part that is ever painted. Valid until the next call; quickest with frames in order. */
const Picture *flipbook_frame(Flipbook *flipbook, int frame, Error *error);

/* A picture from a little way into a movie's own file, since many start black. Free it either way.
 */
bool movie_poster(const char *path, Picture *poster, Error *error);

/* A sound, a line or a song, playing through the player's own mixer. */
typedef struct Audition Audition;

/* The title must outlive it. With a `wav_path` it plays into that file and not the speakers. */
Audition *audition_start(Pak *pak, const PakEntry *entry, const char *wav_path, Error *error);
void audition_stop(Audition *audition);
double audition_seconds(const Audition *audition);
/* Call many times a second with the time since it started. False once it is over. */
bool audition_advance(Audition *audition, double seconds);
