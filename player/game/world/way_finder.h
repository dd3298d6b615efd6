/* The shortest way between two cells of a map, by A*. A zeroed WayFinder is ready, and keeps its
 * memory, so a search costs what it explores and not what the map holds. */
#pragma once

#include "common/array.h"
#include "player/game/world/tile_grid.h"

typedef struct {
    uint32_t search; /* the rest is true only for the search of this number */
    uint32_t cost;
    uint8_t came_by;
    bool barred, settled;
} WayCell;

typedef struct {
    uint32_t estimate, cost;
    Cell cell;
} WayLead;

typedef struct {
    const TileMap *map;
    uint32_t search;
    ARRAY_OF(WayCell) cells;
    ARRAY_OF(WayLead) leads; /* a heap */
    ARRAY_OF(Cell) way;      /* the result, without the first cell */
    size_t steps;            /* the cells that the search took up */
} WayFinder;

typedef enum { WAY_FOUND, WAY_NONE, WAY_TOO_COSTLY, WAY_NO_MEMORY } WayOutcome;

/* Starts a search, in which solid tiles are barred. False when memory runs out. */
bool way_finder_begin(WayFinder *finder, const TileMap *map);
/* Bars more cells, though never the one that the way ends in. Returns how many. */
size_t way_finder_bar(WayFinder *finder, CellRange cells);
/* Both cells are in the map. A diagonal step never cuts a barred corner. */
WayOutcome way_finder_search(WayFinder *finder, Cell from, Cell to, bool diagonal);
void way_finder_free(WayFinder *finder);
