/* How one picture's pixels are packed, which the decoder and the encoder share
 * (docs/formats/sprite.md). A picture is cut into blocks. Each is filled, copied from elsewhere, or
 * predicted pixel by pixel, with a byte a pixel to put the prediction right. zstd packs the bytes.
 */
#pragma once

#include "common/image.h"
#include "common/rect.h"

#include <string.h>

enum { BLOCK_SIZE = 8 };

/* A colour with its alpha above it. Clear is 0. */
typedef uint32_t Packed;
enum { PACKED_ALPHA_SHIFT = 15, PACKED_MASK = (1 << 20) - 1 };

/* X(name, whether it needs a reference block, its prediction). Each follows whichever of two
 * neighbours shows a change. */
#define PREDICTORS(X)                                                                              \
    X(ALONG, false, follow(HERE(-1, 0), HERE(0, -1), HERE(-1, -1)))                                \
    X(DOWN, false, follow(HERE(0, -1), HERE(-1, 0), HERE(-1, -1)))                                 \
    X(MOVED, true, MOVED(0, 0))                                                                    \
    X(MOVED_DOWN, true, follow(MOVED(0, 0), HERE(0, -1), MOVED(0, -1)))

typedef enum {
    BLOCK_FILL,
    BLOCK_COPY,
#define X(name, needs_reference, prediction) BLOCK_##name,
    PREDICTORS(X)
#undef X
        BLOCK_MODE_COUNT
} BlockMode;

typedef enum { SHIFT_SAME, SHIFT_NEAR, SHIFT_FAR, SHIFT_WITHIN } ShiftForm;

/* Where a block's reference is, from the block. */
typedef struct {
    int x, y;
    bool within; /* in this picture, rather than the one before */
} Shift;

/* A command is one byte: a mode, the form of its shift, and how many blocks it covers. */
enum {
    COMMAND_FORM_SHIFT = 3,
    COMMAND_RUN_SHIFT = 5,
    LONGEST_RUN = 7,
    RUN_TO_EDGE = 0,
    NEAR_BIAS = 8
};

/* A correction is added to the prediction, or stands for the pixel itself. */
#define CORRECTION_IS_PIXEL 0x80000000u

/* The lowest tokens say that a correction is spelled out. The rest name one that was remembered. */
enum {
    TOKEN_REMEMBER = 1,
    TOKEN_IS_PIXEL = 2,
    TOKEN_EXACT = 4,
    TOKEN_COUNT = 256,
    SPELLING_SIZE = 3
};
enum { SPELLING_BIAS = 0x4210 }; /* 16 in each colour, so that small differences borrow nothing */

/* A block's pixels from [1][1], with the row above it and the column to its left. */
typedef struct {
    Packed at[BLOCK_SIZE + 1][BLOCK_SIZE + 1];
} Patch;

static inline bool mode_needs_reference(BlockMode mode) {
#define X(name, needs_reference, prediction) || (mode == BLOCK_##name && (needs_reference))
    return mode == BLOCK_COPY PREDICTORS(X);
#undef X
}

static inline Packed follow(Packed first, Packed second, Packed before_both) {
    return first == before_both ? second : first;
}

static inline Packed patch_predict(BlockMode mode, const Patch *patch, const Patch *reference,
                                   int x, int y) {
#define HERE(right, down) patch->at[y + (down)][x + (right)]
#define MOVED(right, down) reference->at[y + (down)][x + (right)]
#define X(name, needs_reference, prediction)                                                       \
    case BLOCK_##name: return prediction;
    switch (mode) {
        PREDICTORS(X)
    default: return 0;
    }
#undef X
#undef MOVED
#undef HERE
}

/* Pixels above the picture or to its left are 0. */
static inline Packed packed_at(const Image *image, int x, int y) {
    if (x < 0 || y < 0)
        return 0;
    int at = y * image->stride + x;
    return image->colour[at] | (image->alpha ? (Packed)image->alpha[at] << PACKED_ALPHA_SHIFT : 0);
}

static inline void patch_load_row(Packed *restrict row, const Image *image, int x, int y) {
    const Colour *colour = image->colour + y * image->stride + x;
    static const uint8_t none[BLOCK_SIZE];
    uint8_t alpha[BLOCK_SIZE];
    memcpy(alpha, image->alpha ? image->alpha + y * image->stride + x : none, BLOCK_SIZE);
    for (int i = 0; i < BLOCK_SIZE; i++)
        row[i] = colour[i] | (Packed)alpha[i] << PACKED_ALPHA_SHIFT;
}

static inline void patch_load_above(Patch *patch, const Image *image, Rect block) {
    if (block.y > 0)
        patch_load_row(&patch->at[0][1], image, block.x, block.y - 1);
    else
        memset(patch->at[0], 0, sizeof patch->at[0]);
}

static inline void patch_load_left(Patch *patch, const Image *image, Rect block) {
    for (int y = 0; y <= block.height; y++)
        patch->at[y][0] = packed_at(image, block.x - 1, block.y + y - 1);
}

/* All but the column to the left, which no prediction from a reference needs. */
static inline void patch_load(Patch *patch, const Image *image, Rect block) {
    patch_load_above(patch, image, block);
    for (int y = 0; y < block.height; y++)
        patch_load_row(&patch->at[y + 1][1], image, block.x, block.y + y);
}

static inline Rect shift_apply(Shift shift, Rect area) {
    return (Rect){area.x + shift.x, area.y + shift.y, area.width, area.height};
}

/* A reference lies inside the picture and, within this one, in the part that is decoded already. */
static inline bool shift_fits(Shift shift, Rect area, const Image *image) {
    const Rect from = shift_apply(shift, area);
    return from.x >= 0 && from.y >= 0 && from.x + from.width <= image->width &&
           from.y + from.height <= image->height &&
           (!shift.within || shift.y <= -area.height || (shift.y <= 0 && shift.x <= -area.width));
}
