/* Ogg Vorbis, as the player streams it. */
#pragma once

#include "tools/media/audio_recording.h"

/* Appends the recording, encoded. The message names no file. */
bool vorbis_encode(const Recording *recording, Buffer *out, Error *error);

/* The same for a recording that is all of the file at `source`. If the player can stream that file
 * it is appended as it is, so that it loses nothing, and the recording takes its exact length. */
bool vorbis_copy_or_encode(Recording *recording, const char *source, Buffer *out, Error *error);
