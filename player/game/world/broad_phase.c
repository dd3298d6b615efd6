#include "player/game/world/broad_phase.h"

#include <math.h>
#include <string.h>

/* A box that covers more cells than this, such as a floor, is compared with every other instead. */
enum { MOST_CELLS = 64 };

typedef struct {
    int32_t left, top, right, bottom; /* all included */
} Cells;

static Cells cells_of(Box box, double per_pixel) {
    return (Cells){(int32_t)floor(box.left * per_pixel), (int32_t)floor(box.top * per_pixel),
                   (int32_t)floor(box.right * per_pixel), (int32_t)floor(box.bottom * per_pixel)};
}

static bool is_large(Cells cells) {
    return ((int64_t)cells.right - cells.left + 1) * ((int64_t)cells.bottom - cells.top + 1) >
           MOST_CELLS;
}

/* Twice a typical box: the mean of the logarithms, which a few huge walls hardly move. */
static double cell_size(const Box *boxes, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += ilogb(fmax(4, fmax(boxes[i].right - boxes[i].left, boxes[i].bottom - boxes[i].top)));
    return ldexp(2, (int)lround(sum / (double)count));
}

static bool is_full(const BroadPhase *search) {
    return search->pairs.count >= BROAD_PHASE_MAX_PAIRS;
}

static bool add_pair(BroadPhase *search, uint32_t a, uint32_t b) {
    return is_full(search) || ARRAY_PUSH(&search->pairs, a < b ? (BoxPair){a, b} : (BoxPair){b, a});
}

/* Two boxes may share several cells. They are paired in the top left one of those. */
static bool enter_cell(BroadPhase *search, const Box *boxes, double per_pixel, GridEntry entry) {
    uint32_t hash = (uint32_t)entry.column * 0x9E3779B1u + (uint32_t)entry.row * 0x85EBCA77u;
    uint32_t *bucket = &search->buckets.items[(hash >> 8) % search->buckets.count];
    Box box = boxes[entry.box];
    for (uint32_t link = *bucket; link; link = search->entries.items[link - 1].next) {
        const GridEntry *other = &search->entries.items[link - 1];
        Box met = boxes[other->box];
        if (other->column != entry.column || other->row != entry.row || !boxes_overlap(box, met))
            continue;
        Cells corner =
            cells_of((Box){fmax(box.left, met.left), fmax(box.top, met.top), 0, 0}, per_pixel);
        if (corner.left == entry.column && corner.top == entry.row &&
            !add_pair(search, other->box, entry.box))
            return false;
    }
    entry.next = *bucket;
    *bucket = (uint32_t)search->entries.count + 1;
    return ARRAY_PUSH(&search->entries, entry);
}

static bool enter_large(BroadPhase *search, const Box *boxes, size_t count, double per_pixel,
                        uint32_t index) {
    for (uint32_t other = 0; other < count; other++) {
        if (other == index || !boxes_overlap(boxes[index], boxes[other]))
            continue;
        bool already_paired = other < index && is_large(cells_of(boxes[other], per_pixel));
        if (!already_paired && !add_pair(search, index, other))
            return false;
    }
    return true;
}

static bool enter_box(BroadPhase *search, const Box *boxes, size_t count, double per_pixel,
                      uint32_t index) {
    Cells cells = cells_of(boxes[index], per_pixel);
    if (is_large(cells))
        return enter_large(search, boxes, count, per_pixel, index);
    for (int32_t row = cells.top; row <= cells.bottom; row++)
        for (int32_t column = cells.left; column <= cells.right; column++)
            if (!enter_cell(search, boxes, per_pixel, (GridEntry){column, row, index, 0}))
                return false;
    return true;
}

static int compare_pairs(const void *a, const void *b) {
    const BoxPair *x = a, *y = b;
    if (x->first != y->first)
        return x->first < y->first ? -1 : 1;
    return (x->second > y->second) - (x->second < y->second);
}

bool broad_phase_search(BroadPhase *search, const Box *boxes, size_t count) {
    search->pairs.count = search->entries.count = 0;
    if (count < 2)
        return true;
    if (!ARRAY_RESERVE(&search->buckets, 4 * count))
        return false;
    search->buckets.count = 4 * count;
    memset(search->buckets.items, 0, search->buckets.count * sizeof(uint32_t));

    double per_pixel = 1 / cell_size(boxes, count);
    for (uint32_t i = 0; i < count && !is_full(search); i++)
        if (!enter_box(search, boxes, count, per_pixel, i))
            return false;
    if (search->pairs.count)
        qsort(search->pairs.items, search->pairs.count, sizeof(BoxPair), compare_pairs);
    return true;
}

void broad_phase_free(BroadPhase *search) {
    ARRAY_FREE(&search->pairs);
    ARRAY_FREE(&search->entries);
    ARRAY_FREE(&search->buckets);
}
