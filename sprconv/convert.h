/* Turns what an artist saved into a sprite. Any number of threads may call this at once. */
#pragma once

#include "tools/media/picture_options.h"

typedef struct {
    const char *source; /* a file, or a folder of numbered pictures */
    const char *output;
    const PictureOptions *options;
    int threads; /* changes only the speed */
    /* May be NULL. Is told how much is done, from 0 to 1, by one thread at a time. */
    void (*report)(void *context, double done);
    void *context;
} SpriteJob;

/* Messages name the file, and a failure leaves the output as it was. */
bool sprite_convert(const SpriteJob *job, Error *error);
