/* Finds the boxes that overlap among many, in time that grows with their number and not with its
 * square. A zeroed BroadPhase is ready; it keeps its memory from one search to the next. */
#pragma once

#include "common/array.h"
#include "player/game/world/geometry.h"

typedef struct {
    uint32_t first, second; /* indexes, the smaller first */
} BoxPair;

typedef struct {
    int32_t column, row;
    uint32_t box, next; /* next in the bucket, plus 1 */
} GridEntry;

enum { BROAD_PHASE_MAX_PAIRS = 500000 };

typedef struct {
    ARRAY_OF(BoxPair) pairs; /* the result, in order; any past the limit are left out */
    ARRAY_OF(GridEntry) entries;
    ARRAY_OF(uint32_t) buckets;
} BroadPhase;

/* False when memory runs out. */
bool broad_phase_search(BroadPhase *search, const Box *boxes, size_t count);
void broad_phase_free(BroadPhase *search);
