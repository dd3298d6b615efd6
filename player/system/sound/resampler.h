/* Reads stereo sound at another speed, through a windowed sinc. It owns nothing. What comes out
 * does not depend on how much is asked for at a time. */
#pragma once

#include "common/base.h"

typedef struct {
    float left, right;
} Stereo;

enum { RESAMPLER_TAPS = 16, RESAMPLER_PHASES = 32, RESAMPLER_BATCH = 64 };

/* Gives the next RESAMPLER_BATCH frames: silence, if there are no more. */
typedef void SampleSource(void *context, Stereo *frames);

typedef struct {
    float kernel[RESAMPLER_PHASES + 1][RESAMPLER_TAPS];
    float left[RESAMPLER_TAPS + RESAMPLER_BATCH], right[RESAMPLER_TAPS + RESAMPLER_BATCH];
    uint64_t position, step; /* in those, with 32 bits of fraction */
    bool has_kernel;
} Resampler;

/* `speed` is source frames for each frame read. At exactly 1 the source comes through as it is. */
void resampler_start(Resampler *resampler, double speed);
/* For small changes: the filter stays as it was. */
void resampler_set_speed(Resampler *resampler, double speed);
void resampler_read(Resampler *resampler, SampleSource *source, void *context, Stereo *frames,
                    int count);
