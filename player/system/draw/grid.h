/* Finds what must be drawn again. The stage is cut into cells, and each keeps a 64-bit hash of the
 * layers that show in it, in order. A cell whose hash is the same as last frame's is left alone, so
 * moves, reorders, insertions and removals need no cases of their own, and the cost is linear. */
#pragma once

#include "common/error.h"
#include "common/rect.h"

enum { GRID_CELL = 16 };

typedef struct {
    uint64_t hash, shown_hash;
    uint32_t first_layer; /* the lowest that must be drawn here */
} GridCell;

typedef struct {
    Rect stage;
    int columns, rows;
    GridCell *cells;
} Grid;

/* One multiplication, whose high half is folded down so that every bit reaches every other. */
static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    __extension__ typedef unsigned __int128 Wide;
    Wide product = (Wide)(hash ^ value ^ 0xA0761D6478BD642Fu) * 0x9E3779B97F4A7C15u;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

bool grid_create(Grid *grid, int width, int height, Error *error);
void grid_free(Grid *grid);

/* Adds a frame's layers, numbered upward from a solid one that covers the stage. A solid layer
 * hides all before it in the cells that it covers. Areas are on the stage, and not empty. */
void grid_add(Grid *grid, Rect area, uint32_t layer, uint64_t hash, bool solid);
/* Ends the frame. False when no cell has changed. */
bool grid_compare(Grid *grid);

/* Then visits, as a few rectangles, the parts of an area in which a layer must be drawn. */
enum { GRID_TOP_LAYER = INT32_MAX };
typedef void GridVisitor(void *context, Rect part);
void grid_visit(const Grid *grid, Rect area, uint32_t layer, GridVisitor *visit, void *context);
