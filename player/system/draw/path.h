/* The inner loops of drawing, once for each kind of processor. path_plain.c defines their results.
 * The others may also read, and write back unchanged, up to 15 pixels past the end of a row. */
#pragma once

#include "player/system/draw/cel.h"

/* A drawing's tint, light and opacity, in 256ths: a channel becomes (channel * gain + lift) >> 8.
 */
typedef struct {
    uint16_t gains[3]; /* blue, green, red */
    uint16_t lift, opacity;
    bool recolours;
} Shade;

/* A bit for each of up to 64 blocks in a row. */
typedef struct {
    uint64_t solid, showing;
} BlockKinds;

/* Parts of an image, to be drawn with its (0, 0) at target[origin], which need not exist. */
typedef struct {
    Colour *target;
    ptrdiff_t origin, extra_stride; /* the target's, less the image's */
    const Colour *colour;
    const uint8_t *alpha;
} BlockJob;

static inline Colour *block_target(const BlockJob *job, const Block *block) {
    return job->target + (job->origin + block->index + block->y * job->extra_stride);
}

/* A rectangle. The source pointers are to what goes at its top left. */
typedef struct {
    Colour *target;
    const Colour *colour;
    const uint8_t *alpha; /* or NULL for solid */
    ptrdiff_t target_stride, source_stride;
    int width, height;
    bool backward;      /* source rows are read from right to left */
    const Shade *shade; /* or NULL */
} RowsJob;

/* For a run of the stage's pixels, the four of a cel around each. Upper row first, then lower; in a
 * pair, the left pixel is the low half. A point is in sixteenths from the upper left one. */
enum { SAMPLE_RUN = 128, SAMPLE_STEPS = 16 };
typedef struct {
    uint32_t colours[2][SAMPLE_RUN];
    uint16_t alphas[2][SAMPLE_RUN];
    /* The fractions of the first point, and of the step to each next one, in 65,536ths. */
    uint16_t x, y, step_x, step_y;
} Samples;

typedef struct {
    const char *name;
    bool (*available)(void); /* or NULL for always */
    BlockKinds (*kinds_of)(const uint8_t *alpha, int count);
    void (*copy_runs)(const BlockJob *job, const SolidRun *runs, size_t count);
    void (*blend_blocks)(const BlockJob *job, const Block *blocks, size_t count);
    void (*blend_rows)(const RowsJob *job);
    void (*blend_samples)(Colour *target, const Samples *samples, int count, const Shade *shade);
} DrawPath;

extern const DrawPath draw_path_plain, draw_path_sse2, draw_path_avx2, draw_path_neon;
BlockKinds plain_kinds_of(const uint8_t *alpha, int count);

/* Those that this processor has, slowest first. NULL after the last. */
const DrawPath *draw_path_at(int index);
const DrawPath *draw_path_fastest(void);
