/* Writes a run's input as a play file, frame for frame. The caller owns the stream. */
#pragma once

#include "common/base.h"
#include "player/system/input.h"

#include <stdio.h>

typedef struct {
    FILE *stream;
    double fps;
    long quiet_frames; /* not yet written */
} Recorder;

Recorder recorder_begin(FILE *stream, uint64_t seed, double fps);
/* `input` is NULL for a frame with none. */
void recorder_add_frame(Recorder *recorder, const Input *input);
void recorder_finish(Recorder *recorder);
