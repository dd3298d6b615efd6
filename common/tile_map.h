/* A grid of square tiles, as a scene file holds it. Whoever opened the scene owns the memory. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* In the order of TILE_KIND_CHOICES. */
typedef enum {
    TILE_FLOOR,
    TILE_WALL,
    TILE_LEDGE,
    TILE_FENCE,
    TILE_COVER,
    TILE_KIND_COUNT
} TileKind;
#define TILE_KIND_CHOICES "floor wall ledge fence cover"

enum {
    TILE_MAP_MAX_SIDE = 1000, /* in cells */
    TILE_MAP_MAX_TILES = 255,
    TILE_MIN_SIZE = 4,
    TILE_MAX_SIZE = 512,
};

typedef struct {
    const char *name; /* folded; the sprite's animation of this name shows it, if there is one */
    TileKind kind;
} Tile;

typedef struct {
    const char *name;
    const char *sprite; /* or "" */
    int size;           /* of a cell, in pixels */
    int columns, rows;  /* at least 1 */
    const Tile *tiles;
    size_t tile_count;
    const uint8_t *cells; /* row by row: 0 for an empty cell, or else a tile's index plus 1 */
} TileMap;
