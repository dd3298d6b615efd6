/* Turns a title's sounds, lines, songs and movies into what the player reads
 * (docs/formats/audio.md). The same input gives the same bytes, and any number of threads may
 * convert at once. Every message begins with the path of the file at fault. */
#pragma once

#include "common/array.h"
#include "common/asset_kind.h"
#include "common/buffer.h"

/* Everywhere here, `kind` is ASSET_SOUND, ASSET_LINE, ASSET_SONG or ASSET_MOVIE. */

/* Writes the asset to `output`, whole or not at all, and appends its entry's facts for the title's
 * index to `facts`. A sound has none. */
bool audio_convert(AssetKind kind, const char *source, const char *output, Buffer *facts,
                   Error *error);

/* The extensions, in lower case and ending in NULL, of files in the same folder that are not
 * assets: phoneme timings ("pond.ask.segs") or a song's options
 * ("march.ini"), each named after its asset, or a sound font. */
const char *const *audio_companion_extensions(AssetKind kind);

typedef ARRAY_OF(const char *) AudioInputs;

/* Adds the path of every file besides `source` that its conversion reads, for a cache to hash.
 * The list and the paths are in the arena. */
bool audio_other_inputs(AssetKind kind, const char *source, Arena *arena, AudioInputs *inputs,
                        Error *error);
