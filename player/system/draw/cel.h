/* A Cel as the compositor sees it. Committing sorts its alpha, eight pixels at a time, into runs to
 * copy and blocks to blend, so that drawing never looks at what is clear or multiplies what is
 * solid. */
#pragma once

#include "common/array.h"
#include "player/system/compositor.h"

enum { BLOCK_WIDTH = 8, CEL_TILE = 32 };
/* What is no wider than this is quicker to blend whole than to look up in lists. */
enum { CEL_NARROW = 24 };

typedef struct {
    uint32_t index; /* of its first pixel in the image's planes */
    uint16_t x, y;
} Block;

typedef struct {
    Block first;
    uint32_t length; /* in pixels: whole blocks, and at least two */
} SolidRun;

/* Where a row begins in each list. */
typedef struct {
    uint32_t run, block;
} CelRow;

struct Cel {
    Image image;
    /* Has a row above the image's first, as mirrored drawing reads before the start of a row. */
    Image storage;
    bool sorted; /* the lists are true; never so for a narrow cel, or one with no alpha */
    ARRAY_OF(SolidRun) runs;
    ARRAY_OF(Block) blocks;
    ARRAY_OF(CelRow) rows; /* one more than the height */
    uint64_t identity;
    uint64_t *tile_identities; /* NULL until part of the cel is committed */
};

/* Changes whenever a pixel of this area, which is inside the cel, may have. */
uint64_t cel_area_identity(const Cel *cel, Rect area);
