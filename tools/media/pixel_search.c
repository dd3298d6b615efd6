#include "tools/media/pixel_search.h"

#include <limits.h>
#include <stdlib.h>

enum { SEARCH_RADIUS = 3, MOST_STEPS = 4, MOST_HASH_BITS = 20 };

#define HASH_ACROSS 0x9E3779B1u
#define HASH_DOWN 0x85EBCA77u

static uint32_t power(uint32_t base) {
    uint32_t result = 1;
    for (int i = 0; i < BLOCK_SIZE; i++)
        result *= base;
    return result;
}

static uint32_t slot_of(const SearchPlane *plane, uint32_t hash) {
    return hash * HASH_ACROSS >> plane->hash_shift;
}

/* The hash rolls across each row and down each column, so every position costs the same few steps.
 */
static bool index_blocks(SearchPlane *plane) {
    const Image *image = plane->image;
    const uint32_t leaving_across = power(HASH_ACROSS), leaving_down = power(HASH_DOWN);
    struct {
        uint32_t hash, rows[BLOCK_SIZE];
    } *columns = calloc((size_t)image->width, sizeof *columns);
    if (!columns)
        return false;
    for (int y = 0; y < image->height; y++) {
        uint32_t row = 0;
        for (int x = 0; x < image->width; x++) {
            row = row * HASH_ACROSS + packed_at(image, x, y) -
                  packed_at(image, x - BLOCK_SIZE, y) * leaving_across;
            uint32_t *oldest = &columns[x].rows[y % BLOCK_SIZE];
            columns[x].hash = columns[x].hash * HASH_DOWN + row - *oldest * leaving_down;
            *oldest = row;
            uint32_t *place = &plane->places[slot_of(plane, columns[x].hash)];
            if (x >= BLOCK_SIZE - 1 && y >= BLOCK_SIZE - 1 && !*place)
                *place = (uint32_t)((y - BLOCK_SIZE + 1) * image->stride + x - BLOCK_SIZE + 2);
        }
    }
    free(columns);
    return true;
}

static bool create_plane(SearchPlane *plane, const Image *image) {
    const int length = image->stride * image->height;
    const int bits = int_min(33 - __builtin_clz((unsigned)length), MOST_HASH_BITS);
    *plane = (SearchPlane){image, calloc((size_t)length + BLOCK_SIZE, 1),
                           calloc((size_t)1 << bits, sizeof(uint32_t)), 32 - bits};
    if (!plane->brightness || !plane->places)
        return false;
    for (int i = 0; i < length; i++) {
        const int colour = image->colour[i];
        plane->brightness[i] = (uint8_t)(2 * (colour >> 10) + 3 * (colour >> 5 & 31) +
                                         (colour & 31) + (image->alpha ? 2 * image->alpha[i] : 0));
    }
    return index_blocks(plane);
}

bool search_create(PixelSearch *search, const Image *image, const Image *previous, Error *error) {
    *search = (PixelSearch){0};
    return (create_plane(&search->current, image) &&
            (!previous || create_plane(&search->previous, previous))) ||
           error_no_memory(error);
}

void search_free(PixelSearch *search) {
    free(search->current.brightness);
    free(search->current.places);
    free(search->previous.brightness);
    free(search->previous.places);
}

Shift search_same(const PixelSearch *search, const Patch *patch, Rect block, bool within) {
    const SearchPlane *plane = within ? &search->current : &search->previous;
    uint32_t hash = 0;
    for (int y = 1; y <= block.height; y++) {
        uint32_t row = 0;
        for (int x = 1; x <= block.width; x++)
            row = row * HASH_ACROSS + patch->at[y][x];
        hash = hash * HASH_DOWN + row;
    }
    const int offset = (int)plane->places[slot_of(plane, hash)] - 1, stride = plane->image->stride;
    return (Shift){offset % stride - block.x, offset / stride - block.y, within};
}

typedef struct {
    Shift shift;
    int difference;
} Match;

static void try_shift(const PixelSearch *search, Rect block, Shift shift, Match *best) {
    if (shift.within || !shift_fits(shift, block, search->previous.image))
        return;
    const int stride = search->current.image->stride, at = block.y * stride + block.x;
    const uint8_t *here = search->current.brightness + at;
    const uint8_t *there = search->previous.brightness + at + shift.y * stride + shift.x;
    int difference = 0;
    for (int y = 0; y < block.height; y++, here += stride, there += stride)
        for (int x = 0; x < BLOCK_SIZE; x++)
            difference += abs(here[x] - there[x]);
    if (difference < best->difference)
        *best = (Match){shift, difference};
}

Shift search_similar(const PixelSearch *search, Rect block, const Shift *hints, size_t hint_count) {
    Match best = {.difference = INT_MAX};
    for (size_t i = 0; i < hint_count; i++)
        try_shift(search, block, hints[i], &best);
    for (int step = 0; step < MOST_STEPS && best.difference > 0; step++) {
        const Shift centre = best.shift;
        for (int y = -SEARCH_RADIUS; y <= SEARCH_RADIUS; y++)
            for (int x = -SEARCH_RADIUS; x <= SEARCH_RADIUS; x++)
                try_shift(search, block, (Shift){centre.x + x, centre.y + y, false}, &best);
        if (abs(best.shift.x - centre.x) < SEARCH_RADIUS &&
            abs(best.shift.y - centre.y) < SEARCH_RADIUS)
            break;
    }
    return best.shift;
}
