/* Makes a song's stream, and its facts, from a module, a MIDI file or a recording. */
#pragma once

#include "common/buffer.h"
#include "tools/media/song_options.h"

bool song_convert(const char *source, const SongOptionsFile *options, Buffer *out, Buffer *facts,
                  Error *error);
