/* The loops of path_plain.c for any processor with vectors. The file that includes this first
 * defines LANES, VECTOR_CODE (the attribute that lets a function use its instructions), the type
 * Vector of LANES unsigned 16-bit numbers, and:
 *
 *   vector_from_bytes(bytes)       LANES bytes, one in each lane
 *   vector_from_pairs(pairs, half) the low (0) or high (1) halves of LANES pairs of colours
 *   vector_from_blocks(first, last), vector_from_alpha_blocks, vector_to_blocks
 *                                  the one or two blocks that fill a vector
 *   vector_reverse(vector)
 *   vector_blend(under, over, weight)   colour_blend in each lane */
#pragma once

#include <string.h>

#define VECTOR_INLINE VECTOR_CODE __attribute__((always_inline)) static inline

VECTOR_INLINE Vector vector_load(const uint16_t *from) {
    Vector vector;
    memcpy(&vector, from, sizeof vector);
    return vector;
}

VECTOR_INLINE void vector_store(uint16_t *to, Vector vector) {
    memcpy(to, &vector, sizeof vector);
}

VECTOR_INLINE Vector vector_of(uint16_t value) {
    return (Vector){0} + value;
}

VECTOR_INLINE Vector lane_numbers(void) {
    static const uint16_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return vector_load(numbers);
}

/* All ones in the first `count` lanes. */
VECTOR_INLINE Vector first_lanes(int count) {
    return (Vector)(lane_numbers() < (uint16_t)count);
}

VECTOR_INLINE Vector weights_of(Vector alpha) {
    return alpha + (alpha >> 4);
}

VECTOR_INLINE void copy_two_blocks(Colour *to, const Colour *from) {
#pragma GCC unroll 2
    for (int i = 0; i < 2 * BLOCK_WIDTH; i += LANES)
        vector_store(to + i, vector_load(from + i));
}

/* Here and below, a copy of the job cannot be changed by a store, so it stays in registers. */
VECTOR_CODE static void copy_runs(const BlockJob *given, const SolidRun *runs, size_t count) {
    enum { STEP = 2 * BLOCK_WIDTH };
    const BlockJob job = *given;
    for (const SolidRun *run = runs; run < runs + count; run++) {
        Colour *to = block_target(&job, &run->first);
        const Colour *from = job.colour + run->first.index;
        ptrdiff_t last = (ptrdiff_t)run->length - STEP;
        for (ptrdiff_t i = 0; i < last; i += STEP)
            copy_two_blocks(to + i, from + i);
        copy_two_blocks(to + last, from + last);
    }
}

VECTOR_INLINE void blend_block_pair(const BlockJob *job, const Block *first, const Block *last) {
    Colour *to_first = block_target(job, first), *to_last = block_target(job, last);
    Vector over = vector_from_blocks(job->colour + first->index, job->colour + last->index);
    Vector alpha = vector_from_alpha_blocks(job->alpha + first->index, job->alpha + last->index);
    vector_to_blocks(to_first, to_last,
                     vector_blend(vector_from_blocks(to_first, to_last), over, weights_of(alpha)));
}

VECTOR_CODE static void blend_blocks(const BlockJob *given, const Block *blocks, size_t count) {
    enum { AT_ONCE = LANES / BLOCK_WIDTH };
    const BlockJob job = *given;
    const Block *end = blocks + count / AT_ONCE * AT_ONCE;
    for (const Block *block = blocks; block < end; block += AT_ONCE)
        blend_block_pair(&job, block, block + AT_ONCE - 1);
    if (end < blocks + count)
        blend_block_pair(&job, end, end);
}

typedef struct {
    Vector blue, green, red;
} Channels;

VECTOR_INLINE Channels channels_of(Vector colour) {
    return (Channels){colour & 31, colour >> 5 & 31, colour >> 10};
}

VECTOR_INLINE Vector colour_of(Channels channels) {
    return channels.blue | channels.green << 5 | channels.red << 10;
}

VECTOR_INLINE Channels recoloured(Channels channels, const Shade *shade) {
    return (Channels){(channels.blue * shade->gains[0] + shade->lift) >> 8,
                      (channels.green * shade->gains[1] + shade->lift) >> 8,
                      (channels.red * shade->gains[2] + shade->lift) >> 8};
}

VECTOR_INLINE Vector faded(Vector weight, const Shade *shade) {
    return (weight * shade->opacity + 128) >> 8;
}

VECTOR_INLINE void blend_lanes(const RowsJob *job, int x, int y, Vector mask) {
    ptrdiff_t source = y * job->source_stride + (job->backward ? 1 - LANES - x : x);
    Vector colour = vector_load(job->colour + source);
    Vector weight = job->alpha ? weights_of(vector_from_bytes(job->alpha + source)) : vector_of(32);
    if (job->backward) {
        colour = vector_reverse(colour);
        weight = vector_reverse(weight);
    }
    if (job->shade) {
        weight = faded(weight, job->shade);
        if (job->shade->recolours)
            colour = colour_of(recoloured(channels_of(colour), job->shade));
    }
    Colour *target = job->target + y * job->target_stride + x;
    vector_store(target, vector_blend(vector_load(target), colour, weight & mask));
}

VECTOR_INLINE void blend_all_rows(const RowsJob *job) {
    int last = (job->width - 1) / LANES * LANES;
    Vector last_mask = first_lanes(job->width - last);
    for (int y = 0; y < job->height; y++) {
        for (int x = 0; x < last; x += LANES)
            blend_lanes(job, x, y, vector_of(0xFFFF));
        blend_lanes(job, last, y, last_mask);
    }
}

/* In the first branch the compiler knows enough to drop every test from the loop. */
VECTOR_CODE static void blend_rows(const RowsJob *job) {
    RowsJob rows = *job;
    if (rows.alpha && !rows.backward && !rows.shade) {
        blend_all_rows(&rows);
        return;
    }
    Shade shade = rows.shade ? *rows.shade : (Shade){.opacity = 256};
    rows.shade = &shade;
    blend_all_rows(&rows);
}

VECTOR_INLINE Channels add_share(Channels sums, Channels channels, Vector share) {
    return (Channels){sums.blue + channels.blue * share, sums.green + channels.green * share,
                      sums.red + channels.red * share};
}

VECTOR_CODE static void blend_samples(Colour *target, const Samples *samples, int count,
                                      const Shade *given_shade) {
    const Shade shade = *given_shade;
    for (int i = 0; i < count; i += LANES) {
        Vector numbers = lane_numbers() + (uint16_t)i, mask = first_lanes(count - i);
        Vector right = (numbers * samples->step_x + samples->x) >> 12;
        Vector down = (numbers * samples->step_y + samples->y) >> 12;
        Channels sums = {vector_of(1024), vector_of(1024), vector_of(1024)};
        Vector left_over = vector_of(2048);
#pragma GCC unroll 4
        for (int corner = 0; corner < 4; corner++) {
            int row = corner / 2, column = corner % 2;
            Vector nearness = (column ? right : vector_of(SAMPLE_STEPS) - right) *
                              (row ? down : vector_of(SAMPLE_STEPS) - down);
            Vector alphas = vector_load(samples->alphas[row] + i) & mask;
            Vector weight = weights_of(column ? alphas >> 8 : alphas & 255);
            Vector share = nearness * (shade.opacity < 256 ? faded(weight, &shade) : weight) >> 2;
            Channels channels = channels_of(vector_from_pairs(samples->colours[row] + i, column));
            sums =
                add_share(sums, shade.recolours ? recoloured(channels, &shade) : channels, share);
            left_over -= share;
        }
        sums = add_share(sums, channels_of(vector_load(target + i)), left_over);
        vector_store(target + i,
                     colour_of((Channels){sums.blue >> 11, sums.green >> 11, sums.red >> 11}));
    }
}
