/* Sound as a title holds it. An effect is a container of samples, used in place. A line or a song
 * is an Ogg Vorbis stream, with facts in the title's index that time it without decoding it.
 * All are views of bytes that the caller owns. */
#pragma once

#include "common/error.h"

enum { MIX_RATE = 44100 };

typedef struct {
    const int16_t *samples; /* interleaved */
    uint32_t length;        /* in sample frames */
    int rate, channels;
} SoundEffect;

bool sound_effect_open(SoundEffect *effect, Bytes file, Error *error);

typedef struct {
    double seconds;
} LineFacts;

bool line_facts_open(LineFacts *line, Bytes facts, Error *error);
/* How open the mouth is at a time in the line, from 0 to 1. */
double line_mouth(const LineFacts *line, double seconds);
