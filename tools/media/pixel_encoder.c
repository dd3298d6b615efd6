#include "tools/media/pixel_encoder.h"

#include "tools/media/pixel_search.h"
#include "tools/media/pixel_tokens.h"

#include <limits.h>
#include <stdlib.h>
#include <zstd.h>

enum { PASSES = 2, COMMAND_PRICE = 4 * BIT, NEAR_PRICE = 8 * BIT, FAR_PRICE = 24 * BIT };
/* Short matches among the tokens save nothing, and slow the decoder. */
enum { ZSTD_LEVEL = 16, SHORTEST_MATCH = 7, SHORTEST_SPLIT = 200 };

typedef struct {
    BlockMode mode;
    Shift shift;
    Packed fill;
    int price;
} Choice;

typedef struct {
    const Image *image, *previous;
    PixelSearch search;
    TokenCoder coder;
    Choice *choices; /* of every block */
    int columns, pass;
    Buffer commands;
    Choice last; /* the block before, whose shift and fill cost nothing to use again */
} Encoding;

typedef struct {
    Rect area;
    Patch patch;
    Choice best;
} Block;

static bool same_shift(Shift a, Shift b) {
    return a.x == b.x && a.y == b.y && a.within == b.within;
}

static ShiftForm form_of(Shift shift, Shift last) {
    if (same_shift(shift, last))
        return SHIFT_SAME;
    if (shift.within)
        return SHIFT_WITHIN;
    return (unsigned)(shift.x + NEAR_BIAS) < 16 && (unsigned)(shift.y + NEAR_BIAS) < 16 ? SHIFT_NEAR
                                                                                        : SHIFT_FAR;
}

static void load_block(Patch *patch, const Image *image, Rect area) {
    patch_load(patch, image, area);
    patch_load_left(patch, image, area);
}

static bool load_reference(const Encoding *encoding, Rect area, Shift shift, Patch *reference) {
    const Image *source = shift.within ? encoding->image : encoding->previous;
    if (!source || !shift_fits(shift, area, source))
        return false;
    patch_load(reference, source, shift_apply(shift, area));
    return true;
}

static bool same_pixels(const Block *block, const Patch *other) {
    for (int y = 1; y <= block->area.height; y++)
        if (memcmp(&block->patch.at[y][1], &other->at[y][1],
                   (size_t)block->area.width * sizeof(Packed)) != 0)
            return false;
    return true;
}

static bool is_flat(const Block *block) {
    for (int y = 1; y <= block->area.height; y++)
        for (int x = 1; x <= block->area.width; x++)
            if (block->patch.at[y][x] != block->patch.at[1][1])
                return false;
    return true;
}

static void try_mode(const Encoding *encoding, Block *block, BlockMode mode, Shift shift,
                     const Patch *reference) {
    const uint8_t form_prices[] = {0, NEAR_PRICE, FAR_PRICE, FAR_PRICE};
    const ShiftForm form = form_of(shift, encoding->last.shift);
    int price =
        form_prices[form] + (mode == encoding->last.mode && form == SHIFT_SAME ? 0 : COMMAND_PRICE);
    if (mode == BLOCK_FILL && block->patch.at[1][1] != encoding->last.fill)
        price += token_price(&encoding->coder, block->patch.at[1][1], encoding->last.fill);
    if (mode > BLOCK_COPY)
        price += COMMAND_PRICE;
    for (int y = 1; mode > BLOCK_COPY && y <= block->area.height && price < block->best.price; y++)
        for (int x = 1; x <= block->area.width; x++)
            price += token_price(&encoding->coder, block->patch.at[y][x],
                                 patch_predict(mode, &block->patch, reference, x, y));
    if (price < block->best.price)
        block->best = (Choice){
            mode, shift, mode == BLOCK_FILL ? block->patch.at[1][1] : encoding->last.fill, price};
}

/* Tries each shift once, as a plain copy or else with each prediction. */
static void try_shifts(const Encoding *encoding, Block *block, const Shift *shifts, size_t count,
                       bool predict) {
    for (size_t i = 0; i < count && block->best.price > 0; i++) {
        size_t first = 0;
        while (!same_shift(shifts[first], shifts[i]))
            first++;
        Patch reference;
        if (first < i || !load_reference(encoding, block->area, shifts[i], &reference))
            continue;
        if (!predict && same_pixels(block, &reference))
            try_mode(encoding, block, BLOCK_COPY, shifts[i], &reference);
        for (BlockMode mode = BLOCK_COPY + 1; predict && mode < BLOCK_MODE_COUNT; mode++)
            if (mode_needs_reference(mode))
                try_mode(encoding, block, mode, shifts[i], &reference);
    }
}

static void choose_block(const Encoding *encoding, Block *block, const Choice *earlier) {
    const PixelSearch *search = &encoding->search;
    const Shift last = encoding->last.shift, still = {0};
    const Shift above = block->area.y ? earlier[-encoding->columns].shift : last;
    const Shift up = {0, -BLOCK_SIZE, true};
    block->best.price = INT_MAX;
    if (is_flat(block))
        try_mode(encoding, block, BLOCK_FILL, last, NULL);
    const Shift copies[] = {
        last,
        still,
        above,
        up,
        search_same(search, &block->patch, block->area, true),
        encoding->previous ? search_same(search, &block->patch, block->area, false) : last};
    try_shifts(encoding, block, copies, COUNT_OF(copies), false);
    if (block->best.price <= COMMAND_PRICE + NEAR_PRICE)
        return;
    for (BlockMode mode = BLOCK_COPY + 1; mode < BLOCK_MODE_COUNT; mode++)
        if (!mode_needs_reference(mode))
            try_mode(encoding, block, mode, last, &block->patch);
    Shift guides[] = {last, still, above, encoding->previous ? earlier->shift : up};
    if (encoding->previous && encoding->pass == 0)
        guides[3] = search_similar(search, block->area, guides, 3);
    try_shifts(encoding, block, guides, COUNT_OF(guides), true);
}

static void write_shift(Buffer *commands, Shift shift, ShiftForm form) {
    if (form == SHIFT_NEAR)
        buffer_append_byte(commands, (uint8_t)((shift.y + NEAR_BIAS) << 4 | (shift.x + NEAR_BIAS)));
    else if (form != SHIFT_SAME)
        buffer_append(commands, (int16_t[]){(int16_t)shift.x, (int16_t)shift.y},
                      2 * sizeof(int16_t));
}

static void write_tokens(Encoding *encoding, Rect area, Choice choice) {
    Patch patch, reference;
    load_block(&patch, encoding->image, area);
    bool moved = mode_needs_reference(choice.mode) &&
                 load_reference(encoding, area, choice.shift, &reference);
    for (int y = 1; y <= area.height; y++)
        for (int x = 1; x <= BLOCK_SIZE; x++) {
            Packed prediction =
                patch_predict(choice.mode, &patch, moved ? &reference : &patch, x, y);
            token_write(&encoding->coder, x <= area.width ? patch.at[y][x] : prediction,
                        prediction);
        }
}

static Rect area_of(const Image *image, int column, int row, int count) {
    return rect_intersection(
        (Rect){column * BLOCK_SIZE, row * BLOCK_SIZE, count * BLOCK_SIZE, BLOCK_SIZE},
        (Rect){0, 0, image->width, image->height});
}

static int run_length(const Encoding *encoding, const Choice *first, int column, int row) {
    int count = 1;
    while (column + count < encoding->columns && first[count].mode == first->mode &&
           first[count].fill == first->fill && same_shift(first[count].shift, first->shift) &&
           (!mode_needs_reference(first->mode) ||
            shift_fits(first->shift, area_of(encoding->image, column, row, count + 1),
                       encoding->image)))
        count++;
    return column + count == encoding->columns ? count : int_min(count, LONGEST_RUN);
}

static void write_row(Encoding *encoding, int row, Choice last) {
    for (int column = 0, count; column < encoding->columns; column += count) {
        const Choice *choice = &encoding->choices[row * encoding->columns + column];
        const ShiftForm form = form_of(choice->shift, last.shift);
        count = run_length(encoding, choice, column, row);
        const int run = column + count == encoding->columns ? RUN_TO_EDGE : count;
        buffer_append_byte(
            &encoding->commands,
            (uint8_t)(run << COMMAND_RUN_SHIFT | form << COMMAND_FORM_SHIFT | choice->mode));
        write_shift(&encoding->commands, choice->shift, form);
        if (choice->mode == BLOCK_FILL)
            token_write(&encoding->coder, choice->fill, last.fill);
        for (int i = 0; choice->mode > BLOCK_COPY && i < count; i++)
            write_tokens(encoding, area_of(encoding->image, column + i, row, 1), *choice);
        last = *choice;
    }
}

static void run_pass(Encoding *encoding) {
    encoding->last = (Choice){0};
    encoding->commands.size = 0;
    buffer_extend(&encoding->commands, sizeof(uint32_t));
    for (int row = 0; row * BLOCK_SIZE < encoding->image->height; row++) {
        const Choice before = encoding->last;
        for (int column = 0; column < encoding->columns; column++) {
            Choice *choice = &encoding->choices[row * encoding->columns + column];
            Block block = {.area = area_of(encoding->image, column, row, 1)};
            load_block(&block.patch, encoding->image, block.area);
            choose_block(encoding, &block, choice);
            encoding->last = *choice = block.best;
        }
        write_row(encoding, row, before);
    }
}

/* The decoder reads them from the end. */
static void reverse_spellings(Buffer *spellings) {
    for (size_t low = 0, high = spellings->size; low + SPELLING_SIZE < high; low += SPELLING_SIZE) {
        uint8_t kept[SPELLING_SIZE];
        high -= SPELLING_SIZE;
        memcpy(kept, spellings->data + low, SPELLING_SIZE);
        memcpy(spellings->data + low, spellings->data + high, SPELLING_SIZE);
        memcpy(spellings->data + high, kept, SPELLING_SIZE);
    }
}

/* Each part ends a zstd block, and so gets a code of its own, unless it is too short to gain. */
static bool compress_parts(const Buffer *const *parts, size_t count, Buffer *out, Error *error) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += parts[i]->size;
    const size_t room = ZSTD_compressBound(total) + count * 64;
    ZSTD_outBuffer output = {buffer_extend(out, room), room, 0};
    ZSTD_CCtx *zstd = output.dst ? ZSTD_createCCtx() : NULL;
    bool ok = zstd &&
              !ZSTD_isError(ZSTD_CCtx_setParameter(zstd, ZSTD_c_compressionLevel, ZSTD_LEVEL)) &&
              !ZSTD_isError(ZSTD_CCtx_setParameter(zstd, ZSTD_c_minMatch, SHORTEST_MATCH)) &&
              !ZSTD_isError(ZSTD_CCtx_setPledgedSrcSize(zstd, total));
    for (size_t i = 0; ok && i < count; i++) {
        ZSTD_inBuffer input = {parts[i]->data, parts[i]->size, 0};
        ZSTD_EndDirective end = i + 1 == count           ? ZSTD_e_end
                                : total < SHORTEST_SPLIT ? ZSTD_e_continue
                                                         : ZSTD_e_flush;

        ok = !ZSTD_isError(ZSTD_compressStream2(zstd, &output, &input, end));
    }

    ZSTD_freeCCtx(zstd);
    out->size -= ok ? room - output.pos : 0;
    return ok || error_no_memory(error);
}

static bool encode(Encoding *encoding, Buffer *out, Error *error) {
    for (; encoding->pass < PASSES; encoding->pass++) {
        if (encoding->pass)
            token_coder_restart(&encoding->coder);
        run_pass(encoding);
    }
    const Buffer *parts[] = {&encoding->commands, &encoding->coder.tokens,
                             &encoding->coder.spellings};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!buffer_check(parts[i], error))
            return false;
    uint32_t commands_size = (uint32_t)(encoding->commands.size - sizeof commands_size);
    memcpy(encoding->commands.data, &commands_size, sizeof commands_size);
    reverse_spellings(&encoding->coder.spellings);
    return compress_parts(parts, COUNT_OF(parts), out, error);
}

bool pixels_encode(const Image *image, const Image *previous, Buffer *out, Error *error) {
    Encoding *encoding = calloc(1, sizeof *encoding);
    if (!encoding)
        return error_no_memory(error);
    encoding->image = image;
    encoding->previous = previous;
    encoding->columns = (image->width + BLOCK_SIZE - 1) / BLOCK_SIZE;
    encoding->choices =
        calloc((size_t)encoding->columns * (image->height / BLOCK_SIZE + 1), sizeof(Choice));
    bool ok = (encoding->choices || error_no_memory(error)) &&
              search_create(&encoding->search, image, previous, error) &&
              encode(encoding, out, error);
    search_free(&encoding->search);
    buffer_free(&encoding->commands);
    buffer_free(&encoding->coder.tokens);
    buffer_free(&encoding->coder.spellings);
    free(encoding->choices);
    free(encoding);
    return ok;
}
