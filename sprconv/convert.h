/* Turns what an artist saved into a sprite. Any number of threads may call this at once. */
#pragma once

#include "tools/media/picture_options.h"

/* Goes up whenever the same source would give other bytes, so that caches can tell. */
enum { SPRITE_CONVERTER_VERSION = 2 };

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
/* The same, with the options file beside the source (tools/media/picture_files.h). */
bool sprite_convert_asset(const char *source, const char *output, int threads, Error *error);
