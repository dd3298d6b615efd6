/* Turns a title's sounds, lines, songs and movies into what the player reads
 * (docs/formats/audio.md). The same input gives the same bytes, and any number of threads may
 * convert at once. Every message begins with the path of the file at fault. */
#pragma once

#include "common/arena.h"
#include "common/asset_kind.h"
#include "common/buffer.h"

typedef struct {
    AssetKind kind; /* ASSET_SOUND, ASSET_LINE, ASSET_SONG or ASSET_MOVIE */
    const char *path;
    /* The files beside it that have its name. The caller finds them, for a whole folder at once. */
    const char *const *companions;
    size_t companion_count;
} AudioSource;

/* Writes the asset to `output`, whole or not at all, and appends its entry's facts for the title's
 * index to `facts`. A sound has none. */
bool audio_convert(const AudioSource *source, const char *output, Buffer *facts, Error *error);

/* Whether a file holds a line's phoneme timings, as "pond.ask.segs" does, by its extension. */
bool path_is_timings(const char *path);

/* The sound font that a song's options name, or NULL, for a cache to hash. It is in the arena. */
bool audio_sound_font(const AudioSource *song, Arena *arena, const char **path, Error *error);
