#include "common/pixel_decoder.h"

#include "common/pixel_format.h"

#include <stdlib.h>
#include <zstd.h>

/* Room on each side of the bytes lets a whole block be read before its position is checked. */
enum { GUARD_SIZE = BLOCK_SIZE * BLOCK_SIZE * SPELLING_SIZE + 16 };

typedef struct {
    const uint8_t *commands, *commands_end;
    const uint8_t *tokens;
    const uint8_t *spellings; /* read from the end backward, until they meet the tokens */
    uint32_t corrections[TOKEN_COUNT];
    uint8_t remembered;
    Packed fill;
    Shift shift;
    const Image *previous;
    Image *out;
} Decoding;

static uint32_t read_spelling(Decoding *decoding, unsigned token) {
    const uint8_t *bytes = decoding->spellings -= SPELLING_SIZE;
    uint32_t green = bytes[0] & 31, red = (bytes[1] + green) & 31, blue = (bytes[2] + green) & 31;
    uint32_t alpha = bytes[1] >> 5 | (bytes[2] >> 5) << 3;
    uint32_t correction =
        (alpha << PACKED_ALPHA_SHIFT | red << 10 | green << 5 | blue) - SPELLING_BIAS;
    correction = (correction & PACKED_MASK) | (token & TOKEN_IS_PIXEL ? CORRECTION_IS_PIXEL : 0);
    if (token & TOKEN_REMEMBER)
        decoding->corrections[++decoding->remembered] = correction;
    return correction;
}

static inline uint32_t read_token(Decoding *decoding, unsigned token) {
    return __builtin_expect(token < TOKEN_EXACT, 0) ? read_spelling(decoding, token)
                                                    : decoding->corrections[token];
}

static inline Packed correct(Packed prediction, uint32_t correction) {
    uint32_t keep = (correction >> 31) - 1;
    return ((prediction & keep) + correction) & PACKED_MASK;
}

/* Looking the tokens up first leaves the loop that predicts free of branches. */
static void read_tokens(Decoding *decoding, uint32_t *restrict corrections, int rows) {
    const uint8_t *tokens = decoding->tokens;
    decoding->tokens += rows * BLOCK_SIZE;
    for (; rows > 0; rows--)
#pragma GCC unroll 8
        for (int x = 0; x < BLOCK_SIZE; x++)
            *corrections++ = read_token(decoding, *tokens++);
}

/* Inlined once for each mode, so that the loop holds one prediction and no switch. */
__attribute__((always_inline)) static inline void
predict_pixels(BlockMode mode, Patch *restrict patch, const Patch *restrict reference,
               const uint32_t *corrections, int rows) {
    for (int y = 1; y <= rows; y++, corrections += BLOCK_SIZE)
#pragma GCC unroll 4
        for (int x = 1; x <= BLOCK_SIZE; x++)
            patch->at[y][x] =
                correct(patch_predict(mode, patch, reference, x, y), corrections[x - 1]);
}

static inline void store_row(Image *out, int at, const Packed *row, int width) {
    Colour colour[BLOCK_SIZE];
    uint8_t alpha[BLOCK_SIZE];
    for (int i = 0; i < BLOCK_SIZE; i++) {
        colour[i] = row[i] & 0x7FFF;
        alpha[i] = (uint8_t)(row[i] >> PACKED_ALPHA_SHIFT);
    }
    memcpy(out->colour + at, colour, (size_t)width * sizeof(Colour));
    if (out->alpha)
        memcpy(out->alpha + at, alpha, (size_t)width);
}

static void predict_block(Decoding *decoding, BlockMode mode, const Image *source, Rect block) {
    Image *out = decoding->out;
    Patch patch, reference;
    uint32_t corrections[BLOCK_SIZE * BLOCK_SIZE];
    patch_load_above(&patch, out, block);
    if (source)
        patch_load(&reference, source, shift_apply(decoding->shift, block));
    else
        patch_load_left(&patch, out, block);
    read_tokens(decoding, corrections, block.height);
    switch (mode) {
#define X(name, needs_reference, prediction)                                                       \
    case BLOCK_##name:                                                                             \
        predict_pixels(BLOCK_##name, &patch, &reference, corrections, block.height);               \
        break;
        PREDICTORS(X)
#undef X
    default: return;
    }
    for (int y = 0, at = block.y * out->stride + block.x; y < block.height;
         y++, at += out->stride) {
        if (block.width == BLOCK_SIZE)
            store_row(out, at, &patch.at[y + 1][1], BLOCK_SIZE);
        else
            store_row(out, at, &patch.at[y + 1][1], block.width);
    }
}

static void copy_area(Image *out, Rect area, const Image *source, Shift shift) {
    const int offset = shift.y * out->stride + shift.x;
    for (int y = 0, at = area.y * out->stride + area.x; y < area.height; y++, at += out->stride) {
        memcpy(out->colour + at, source->colour + at + offset, (size_t)area.width * sizeof(Colour));
        if (out->alpha)
            memcpy(out->alpha + at, source->alpha + at + offset, (size_t)area.width);
    }
}

static void fill_area(Image *out, Rect area, Packed value) {
    const int first = area.y * out->stride + area.x;
    for (int x = 0; x < area.width; x++)
        out->colour[first + x] = value & 0x7FFF;
    if (out->alpha)
        memset(out->alpha + first, (int)(value >> PACKED_ALPHA_SHIFT), (size_t)area.width);
    copy_area(out, (Rect){area.x, area.y + 1, area.width, area.height - 1}, out,
              (Shift){0, -1, true});
}

static void read_shift(Decoding *decoding, ShiftForm form) {
    if (form == SHIFT_NEAR) {
        unsigned both = *decoding->commands++;
        decoding->shift =
            (Shift){(int)(both & 15) - NEAR_BIAS, (int)(both >> 4) - NEAR_BIAS, false};
    } else if (form != SHIFT_SAME) {
        int16_t far[2];
        memcpy(far, decoding->commands, sizeof far);
        decoding->commands += sizeof far;
        decoding->shift = (Shift){far[0], far[1], form == SHIFT_WITHIN};
    }
}

static bool is_in_step(const Decoding *decoding) {
    return decoding->commands <= decoding->commands_end && decoding->tokens <= decoding->spellings;
}

/* `area` starts as the rest of a row of blocks, and ends as the part that the command covered. */
static bool run_command(Decoding *decoding, Rect *area) {
    const unsigned command = *decoding->commands++, run = command >> COMMAND_RUN_SHIFT;
    const BlockMode mode = command & 7;
    if (mode >= BLOCK_MODE_COUNT)
        return false;
    read_shift(decoding, command >> COMMAND_FORM_SHIFT & 3);
    if (run != RUN_TO_EDGE)
        area->width = int_min(area->width, (int)run * BLOCK_SIZE);
    const Image *source = NULL;
    if (mode_needs_reference(mode)) {
        source = decoding->shift.within ? decoding->out : decoding->previous;
        if (!source || !shift_fits(decoding->shift, *area, source))
            return false;
    }
    if (mode == BLOCK_FILL) {
        decoding->fill = correct(decoding->fill, read_token(decoding, *decoding->tokens++));
        fill_area(decoding->out, *area, decoding->fill);
    } else if (mode == BLOCK_COPY) {
        copy_area(decoding->out, *area, source, decoding->shift);
    } else {
        for (int x = 0; x < area->width && is_in_step(decoding); x += BLOCK_SIZE)
            predict_block(
                decoding, mode, source,
                (Rect){area->x + x, area->y, int_min(BLOCK_SIZE, area->width - x), area->height});
    }
    return is_in_step(decoding);
}

static bool run_commands(Bytes bytes, const Image *previous, Image *out) {
    uint32_t commands_size;
    memcpy(&commands_size, bytes.data, sizeof commands_size);
    if (sizeof commands_size + (uint64_t)commands_size > bytes.size)
        return false;
    const uint8_t *commands = bytes.data + sizeof commands_size, *tokens = commands + commands_size;
    Decoding decoding = {commands,
                         tokens,
                         tokens,
                         bytes.data + bytes.size,
                         .remembered = TOKEN_EXACT,
                         .previous = previous,
                         .out = out};
    for (int y = 0; y < out->height; y += BLOCK_SIZE) {
        for (Rect area = {0, y, 0, int_min(BLOCK_SIZE, out->height - y)}; area.x < out->width;
             area.x += area.width) {
            area.width = out->width - area.x;
            if (!run_command(&decoding, &area))
                return false;
        }
    }
    return decoding.commands == decoding.commands_end && decoding.tokens == decoding.spellings;
}

static bool make_room(PixelDecoder *decoder, size_t size) {
    if (!decoder->zstd)
        decoder->zstd = ZSTD_createDCtx();
    if (decoder->capacity < size + 2 * GUARD_SIZE) {
        free(decoder->bytes);
        decoder->bytes = calloc(size + 2 * GUARD_SIZE, 1);
        decoder->capacity = decoder->bytes ? size + 2 * GUARD_SIZE : 0;
    }
    return decoder->zstd && decoder->bytes;
}

bool pixels_decode(PixelDecoder *decoder, Bytes packed, const Image *previous, Image *out,
                   Error *error) {
    const uint64_t most = (uint64_t)out->stride * (out->height + 1) * (SPELLING_SIZE + 2);
    const uint64_t size = ZSTD_getFrameContentSize(packed.data, packed.size);
    if (size <= most && !make_room(decoder, size))
        return error_no_memory(error);
    return (size <= most &&
            ZSTD_decompressDCtx(decoder->zstd, decoder->bytes + GUARD_SIZE, size, packed.data,
                                packed.size) == size &&
            run_commands((Bytes){decoder->bytes + GUARD_SIZE, size}, previous, out)) ||
           error_set(error, "its pixels are damaged");
}

void pixel_decoder_free(PixelDecoder *decoder) {
    ZSTD_freeDCtx(decoder->zstd);
    free(decoder->bytes);
    *decoder = (PixelDecoder){0};
}
