/* Drawing in plain C, a pixel at a time: what every other path must equal. */
#include "player/system/draw/path.h"

#include <string.h>

BlockKinds plain_kinds_of(const uint8_t *alpha, int count) {
    BlockKinds kinds = {0};
    while (count--) {
        uint64_t block;
        memcpy(&block, alpha + count * BLOCK_WIDTH, sizeof block);
        kinds.solid = kinds.solid * 2 + (block == 0x0101010101010101u * ALPHA_OPAQUE);
        kinds.showing = kinds.showing * 2 + (block != 0);
    }
    return kinds;
}

static void copy_runs(const BlockJob *job, const SolidRun *runs, size_t count) {
    for (const SolidRun *run = runs; run < runs + count; run++)
        memcpy(block_target(job, &run->first), job->colour + run->first.index,
               run->length * sizeof(Colour));
}

static void blend_blocks(const BlockJob *job, const Block *blocks, size_t count) {
    for (const Block *block = blocks; block < blocks + count; block++) {
        Colour *target = block_target(job, block);
        for (int i = 0; i < BLOCK_WIDTH; i++)
            target[i] = colour_blend(target[i], job->colour[block->index + i],
                                     alpha_weight(job->alpha[block->index + i]));
    }
}

static unsigned channel_of(unsigned colour, int channel) {
    return colour >> (5 * channel) & 31;
}

static unsigned shaded_channel(unsigned colour, int channel, const Shade *shade) {
    return (channel_of(colour, channel) * shade->gains[channel] + shade->lift) >> 8;
}

static Colour shaded_colour(Colour colour, const Shade *shade) {
    return (Colour)(shaded_channel(colour, 0, shade) | shaded_channel(colour, 1, shade) << 5 |
                    shaded_channel(colour, 2, shade) << 10);
}

static unsigned shaded_weight(unsigned alpha, const Shade *shade) {
    return (alpha_weight(alpha) * shade->opacity + 128) >> 8;
}

static void blend_rows(const RowsJob *job) {
    const Shade *shade = job->shade;
    for (int y = 0; y < job->height; y++) {
        Colour *target = job->target + y * job->target_stride;
        for (int x = 0; x < job->width; x++) {
            ptrdiff_t source = y * job->source_stride + (job->backward ? -x : x);
            unsigned alpha = job->alpha ? job->alpha[source] : ALPHA_OPAQUE;
            Colour colour = job->colour[source];
            target[x] = shade ? colour_blend(target[x], shaded_colour(colour, shade),
                                             shaded_weight(alpha, shade))
                              : colour_blend(target[x], colour, alpha_weight(alpha));
        }
    }
}

/* Each of the four counts by its nearness times its own alpha, so the colour of a clear pixel never
 * shows as a fringe. Shares are in 2,048ths, the most that keeps every sum within 16 bits. */
static Colour blend_sample(Colour under, const Samples *samples, int index, const Shade *shade) {
    unsigned right = (uint16_t)(samples->x + index * samples->step_x) >> 12;
    unsigned down = (uint16_t)(samples->y + index * samples->step_y) >> 12;
    unsigned sums[3] = {0}, left_over = 2048;
    for (int row = 0; row < 2; row++)
        for (int column = 0; column < 2; column++) {
            unsigned nearness =
                (column ? right : SAMPLE_STEPS - right) * (row ? down : SAMPLE_STEPS - down);
            unsigned alpha = samples->alphas[row][index] >> (8 * column) & 255;
            unsigned share = nearness * shaded_weight(alpha, shade) >> 2;
            unsigned colour = samples->colours[row][index] >> (16 * column);
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += share * shaded_channel(colour, channel, shade);
            left_over -= share;
        }
    unsigned result = 0;
    for (int channel = 0; channel < 3; channel++)
        result |=
            (sums[channel] + left_over * channel_of(under, channel) + 1024) >> 11 << (5 * channel);
    return (Colour)result;
}

static void blend_samples(Colour *target, const Samples *samples, int count, const Shade *shade) {
    for (int i = 0; i < count; i++)
        if (samples->alphas[0][i] | samples->alphas[1][i])
            target[i] = blend_sample(target[i], samples, i, shade);
}

const DrawPath draw_path_plain = {"plain C",    NULL,       plain_kinds_of, copy_runs,
                                  blend_blocks, blend_rows, blend_samples};
