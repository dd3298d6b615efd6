/* The song, which plays on from scene to scene. Its place and its beats come from its facts and the
 * game's clock, never from the sound device. */
#pragma once

#include "player/system/audio.h"

typedef struct Game Game;

typedef struct {
    const PakEntry *entry; /* NULL in silence */
    SongFacts facts;
    bool loops;
    double started;   /* in game time */
    double next_beat; /* the first for which there has been no event */
} Music;

/* A song that is looping already is left to go on. NULL stops the music. */
bool music_play(Game *game, const PakEntry *song, SongOptions options, Error *error);
/* Call before the frame's scripts: it raises ON Beat. */
void music_update(Game *game);

/* These two are 0 in silence. */
double music_seconds(const Game *game);
double music_tempo(const Game *game);
/* Counted from 1, with a fraction. Less than 1 before the first, and 0 when there are none. */
double music_beat(const Game *game);
/* The game time of such a beat, or infinity if it will never come. */
double music_beat_time(const Game *game, double beat);
