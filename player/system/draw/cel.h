/* A Cel as the compositor sees it. Committing sorts its rows into blocks of 16 pixels that are
 * solid, mixed or clear, so that drawing is one loop that copies and one that blends. */
#pragma once

#include "player/system/compositor.h"

enum { BLOCK_WIDTH = IMAGE_ROW_UNIT, CEL_TILE = 32 };

typedef struct {
    uint16_t x, y;
} Block;

/* Where a row's blocks begin and end in the cel's array. */
typedef struct {
    uint32_t first_solid, end_mixed;
} BlockRow;

struct Cel {
    Image image;
    /* Has a row above the image's first, as mirrored drawing reads before the start of a row. */
    Image storage;
    /* With alpha only. Solid blocks fill the array from its front and mixed ones from its back. */
    Block *blocks;
    BlockRow *rows; /* one more than the height */
    uint64_t identity;
    uint64_t *tile_identities; /* NULL until part of the cel is committed */
};

/* Changes whenever a pixel of this area, which is inside the cel, may have. */
uint64_t cel_area_identity(const Cel *cel, Rect area);
