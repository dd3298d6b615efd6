/* A whole sound in memory, on its way into a title. A zeroed Recording is empty; its owner frees
 * it with recording_free. Messages begin with the path, where a function is given one. */
#pragma once

#include "common/array.h"
#include "common/audio_format.h"
#include "tools/media/media_stream.h"

enum { EFFECT_MAX_SECONDS = 60, STREAM_MAX_SECONDS = 15 * 60 };

typedef struct {
    ARRAY_OF(float) samples; /* interleaved */
    int rate, channels;
} Recording;

/* Reads any sound that FFmpeg can, as mono or stereo, within full scale and at a rate that the
 * player takes. */
bool recording_read(Recording *recording, const char *path, int max_seconds, Error *error);
/* The same for a movie's sound, placed by its timestamps so that it starts at `origin` seconds.
 * A silent movie leaves the recording empty. */
bool recording_read_track(Recording *recording, const char *path, double origin, Error *error);
void recording_free(Recording *recording);

static inline size_t recording_length(const Recording *recording) {
    return recording->samples.count / (size_t)recording->channels;
}

SoundShape recording_shape(const Recording *recording);
/* Cuts it short or adds silence. False when memory runs out. */
bool recording_resize(Recording *recording, size_t length);
float recording_peak(const Recording *recording);
/* The root mean square of some frames. Those past the end are silent. */
double recording_loudness(const Recording *recording, size_t first, size_t count);
void recording_amplify(Recording *recording, float gain);

/* Sets "it is too long", with the limit, and is false. */
bool recording_too_long(int max_seconds, Error *error);
