/* Turns a title's folder into a .pak, or only checks it. */
#pragma once

#include "common/buffer.h"

enum { BUILD_MOST_JOBS = 64 };

typedef struct Build Build;

typedef struct {
    const char *folder;
    const char *output; /* of the title, or NULL */
    bool output_is_scratch;
    bool lint; /* also warn of what would spoil the game for a child */
    /* Instead of building, list what each language lacks, and write any `output` as a template. */
    bool texts_only;
    int jobs; /* how many assets to convert at once; 0 for one a processor */
    /* May be NULL. Called as each conversion ends, on any thread, but on one at a time. */
    void (*progress)(void *context, size_t done, size_t total, const char *short_path);
    /* May be NULL. Called last, with all that was found (state.h), which is then thrown away. */
    void (*inspect)(void *context, Build *build);
    void *context;
} BuildOptions;

/* Whoever asked for the build frees the buffers. */
typedef struct {
    Buffer report;  /* every error and warning */
    Buffer listing; /* what `texts_only` found */
    size_t error_count, warning_count;
    size_t scene_count, asset_count, converted_count;
} BuildResult;

/* False when the work could not be done. Mistakes in the title are in the result instead, and
 * with any error there, nothing is written. */
bool build_title(const BuildOptions *options, BuildResult *result, Error *error);
