/* How open a mouth is through a line: a byte for each 1 / MOUTH_RATE of a second. */
#pragma once

#include "tools/media/audio_recording.h"

/* Appends the bytes to `mouth`. They come from the file of phoneme timings at `timings`, or, if
 * that is NULL, from loudness. */
bool mouth_make(const Recording *line, const char *timings, Buffer *mouth, Error *error);
