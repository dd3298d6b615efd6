/* A tile map at its place in the world: a view of a map that someone else owns. */
#pragma once

#include "common/tile_map.h"
#include "player/game/world/sweep.h"

typedef struct {
    const TileMap *map;
    Point corner; /* the top left one */
} TileGrid;

typedef struct {
    int column, row;
} Cell;

typedef struct {
    Cell first, last; /* both included; the last is before the first when there are none */
} CellRange;

/* Sets of TileKind. */
enum {
    TILES_SOLID = 1 << TILE_WALL | 1 << TILE_FENCE,
    TILES_FOR_BODIES = TILES_SOLID | 1 << TILE_LEDGE,
    TILES_OPAQUE = 1 << TILE_WALL | 1 << TILE_COVER,
};

Box tile_grid_box(const TileGrid *grid);
Box tile_grid_cell_box(const TileGrid *grid, Cell cell);
/* A point outside the map gives a cell just outside it. */
Cell tile_grid_cell_at(const TileGrid *grid, Point point);
/* The map's cells that a box touches. */
CellRange tile_grid_cells_under(const TileGrid *grid, Box box);

/* As sweep_wall, against every tile of these kinds, in time that grows with the way's length. */
bool tile_grid_sweep(const TileGrid *grid, unsigned kinds, Box box, Point by, Impact *first);
/* The shortest move that takes a box out of the solid tiles, never taking its middle across a wall
 * unless that is in one. It is no move when the box is clear of them, or there is no room for it.
 */
Point tile_grid_way_out(const TileGrid *grid, Box box);

static inline bool tile_map_has_cell(const TileMap *map, Cell cell) {
    return cell.column >= 0 && cell.column < map->columns && cell.row >= 0 && cell.row < map->rows;
}

static inline int tile_map_index(const TileMap *map, Cell cell) {
    return cell.row * map->columns + cell.column;
}

/* NULL for an empty cell, and outside the map. */
static inline const Tile *tile_map_tile(const TileMap *map, Cell cell) {
    int tile = tile_map_has_cell(map, cell) ? map->cells[tile_map_index(map, cell)] : 0;
    return tile ? &map->tiles[tile - 1] : NULL;
}

static inline bool tile_map_cell_is(const TileMap *map, Cell cell, unsigned kinds) {
    const Tile *tile = tile_map_tile(map, cell);
    return tile && kinds >> tile->kind & 1;
}
