/* What the INI file beside a song says about it (docs/sound.md). The arena owns the paths. */
#pragma once

#include "common/arena.h"
#include "common/error.h"

typedef enum { SONG_RECORDED, SONG_MODULE, SONG_MIDI } SongSource;

/* X(key, its value when absent, least, most) */
#define SONG_NUMBER_OPTIONS(X)                                                                     \
    X(volume, 1, 0, 4)                                                                             \
    X(tempo, 0, 10, 1000)                                                                          \
    X(first_beat, 0, 0, 900)                                                                       \
    X(loop_start, -1, 0, 900)                                                                      \
    X(loop_end, -1, 0.1, 900)                                                                      \
    X(rows_per_beat, 4, 1, 64)

typedef struct {
    SongSource source;
    const char *path;       /* of the INI file, or NULL */
    const char *sound_font; /* for MIDI: the path of a file that is there */
#define X(key, absent, least, most) double key;
    SONG_NUMBER_OPTIONS(X)
#undef X
} SongOptionsFile;

/* `path` is NULL for a song with no such file. */
bool song_options_read(SongOptionsFile *options, const char *song, const char *path, Arena *arena,
                       Error *error);
