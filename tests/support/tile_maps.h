/* Small tile maps made at random, for the tests of bodies, ways and sight. */
#pragma once

#include "common/random.h"
#include "player/game/world/tile_grid.h"

enum { TEST_MAP_MAX_SIDE = 40 };

/* It points into itself, so it is never copied. */
typedef struct {
    TileGrid grid;
    TileMap map;
    uint8_t cells[TEST_MAP_MAX_SIDE * TEST_MAP_MAX_SIDE];
} TestMap;

/* An empty map, with its corner at a place that is no round number. */
void test_map_begin(TestMap *map, int columns, int rows, int size, Random *random);
void test_map_set(TestMap *map, Cell cell, TileKind kind);
/* Gives about so many cells in a hundred a tile of any kind. */
void test_map_scatter(TestMap *map, int percent, Random *random);
Cell test_map_any_cell(const TestMap *map, Random *random);

static inline double random_within(Random *random, double low, double high) {
    return low + (high - low) * random_fraction(random);
}

static inline Point random_point_in(Random *random, Box box) {
    double x = random_within(random, box.left, box.right);
    return (Point){x, random_within(random, box.top, box.bottom)};
}
