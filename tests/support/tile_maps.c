#include "tests/support/tile_maps.h"

static const Tile one_of_each_kind[TILE_KIND_COUNT] = {{"floor", TILE_FLOOR},
                                                       {"wall", TILE_WALL},
                                                       {"ledge", TILE_LEDGE},
                                                       {"fence", TILE_FENCE},
                                                       {"cover", TILE_COVER}};

void test_map_begin(TestMap *map, int columns, int rows, int size, Random *random) {
    *map = (TestMap){.grid = {&map->map, random_point_in(random, (Box){-500, -500, 500, 500})},
                     .map = {.size = size,
                             .columns = columns,
                             .rows = rows,
                             .tiles = one_of_each_kind,
                             .tile_count = TILE_KIND_COUNT,
                             .cells = map->cells}};
}

void test_map_set(TestMap *map, Cell cell, TileKind kind) {
    map->cells[tile_map_index(&map->map, cell)] = (uint8_t)(kind + 1);
}

void test_map_scatter(TestMap *map, int percent, Random *random) {
    for (int i = 0; i < map->map.columns * map->map.rows; i++)
        if (random_between(random, 1, 100) <= percent)
            map->cells[i] = (uint8_t)random_between(random, 1, TILE_KIND_COUNT);
}

Cell test_map_any_cell(const TestMap *map, Random *random) {
    int column = random_between(random, 0, map->map.columns - 1);
    return (Cell){column, random_between(random, 0, map->map.rows - 1)};
}
