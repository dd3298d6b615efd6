/* Ways and lines of sight on random maps, beside plain searches that share no code with them. */
#include "player/game/world/way_finder.h"

#include "tests/support/tile_maps.h"
#include "tests/support/unit.h"

enum { ROUNDS = 400, MOST_CELLS = TEST_MAP_MAX_SIDE * TEST_MAP_MAX_SIDE };

typedef struct {
    TestMap map;
    CellRange barred;
    Cell from, to;
} Maze;

static void make_map(TestMap *map, Random *random) {
    int columns = random_between(random, 1, TEST_MAP_MAX_SIDE);
    int rows = random_between(random, 1, TEST_MAP_MAX_SIDE);
    test_map_begin(map, columns, rows, random_between(random, 4, 64), random);
    test_map_scatter(map, random_between(random, 0, 100), random);
}

static void make_maze(Maze *maze, Random *random) {
    make_map(&maze->map, random);
    maze->barred.first = test_map_any_cell(&maze->map, random);
    maze->barred.last = test_map_any_cell(&maze->map, random);
    maze->from = test_map_any_cell(&maze->map, random);
    maze->to = test_map_any_cell(&maze->map, random);
}

static bool is_same(Cell a, Cell b) {
    return a.column == b.column && a.row == b.row;
}

static bool is_open(const Maze *maze, Cell cell) {
    CellRange barred = maze->barred;
    bool is_barred = cell.column >= barred.first.column && cell.column <= barred.last.column &&
                     cell.row >= barred.first.row && cell.row <= barred.last.row;
    return tile_map_has_cell(&maze->map.map, cell) &&
           !tile_map_cell_is(&maze->map.map, cell, 1 << TILE_WALL | 1 << TILE_FENCE) &&
           (!is_barred || is_same(cell, maze->to));
}

/* INFINITY for a step that is not allowed. */
static double step_length(const Maze *maze, Cell from, Cell to, bool diagonal) {
    int across = abs(to.column - from.column), down = abs(to.row - from.row);
    if (across + down == 1 && is_open(maze, to))
        return 1;
    return diagonal && across == 1 && down == 1 && is_open(maze, to) &&
                   is_open(maze, (Cell){from.column, to.row}) &&
                   is_open(maze, (Cell){to.column, from.row})
               ? sqrt(2)
               : INFINITY;
}

/* Breadth first. With diagonals, a cell goes back on the queue when a shorter way reaches it. */
static double search_breadth_first(const Maze *maze, bool diagonal) {
    const TileMap *map = &maze->map.map;
    double lengths[MOST_CELLS];
    for (int i = 0; i < MOST_CELLS; i++)
        lengths[i] = INFINITY;
    lengths[tile_map_index(map, maze->from)] = 0;
    ARRAY_OF(Cell) queue = {0};
    assert_true(ARRAY_PUSH(&queue, maze->from));
    for (size_t next = 0; next < queue.count; next++)
        for (int i = 0; i < 9; i++) {
            Cell from = queue.items[next], to = {from.column + i % 3 - 1, from.row + i / 3 - 1};
            double length =
                lengths[tile_map_index(map, from)] + step_length(maze, from, to, diagonal);
            if (isfinite(length) && length < lengths[tile_map_index(map, to)] - 1e-9) {
                lengths[tile_map_index(map, to)] = length;
                assert_true(ARRAY_PUSH(&queue, to));
            }
        }
    ARRAY_FREE(&queue);
    return is_open(maze, maze->to) ? lengths[tile_map_index(map, maze->to)] : INFINITY;
}

static void compare_ways(bool diagonal) {
    Random random = {3};
    WayFinder finder = {0};
    int found = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Maze maze;
        make_maze(&maze, &random);
        assert_true(way_finder_begin(&finder, &maze.map.map));
        way_finder_bar(&finder, maze.barred);
        double shortest = search_breadth_first(&maze, diagonal), length = 0;
        assert_int_equal(way_finder_search(&finder, maze.from, maze.to, diagonal),
                         isfinite(shortest) ? WAY_FOUND : WAY_NONE);
        if (!isfinite(shortest))
            continue;
        Cell at = maze.from;
        for (size_t i = 0; i < finder.way.count; at = finder.way.items[i++])
            length += step_length(&maze, at, finder.way.items[i], diagonal);
        assert_true(is_same(at, maze.to) && fabs(length - shortest) < 1e-6);
        found++;
    }
    assert_in_range(found, ROUNDS / 4, ROUNDS * 9 / 10);
    way_finder_free(&finder);
}

static void a_way_is_as_short_as_a_breadth_first_search_finds(void **state) {
    (void)state;
    compare_ways(false);
}

static void so_is_one_with_diagonal_steps_and_it_cuts_no_corner(void **state) {
    (void)state;
    compare_ways(true);
}

static bool is_opaque_at(const TileGrid *grid, Point point) {
    Cell cell = {(int)floor((point.x - grid->corner.x) / grid->map->size),
                 (int)floor((point.y - grid->corner.y) / grid->map->size)};
    return tile_map_cell_is(grid->map, cell, 1 << TILE_WALL | 1 << TILE_COVER);
}

static bool is_opaque_near(const TileGrid *grid, Point point) {
    bool found = false;
    for (int i = 0; i < 4; i++)
        found |= is_opaque_at(grid, point_plus(point, point_heading(45 + 90 * i, 0.02)));
    return found;
}

/* Looks at every twentieth of a pixel on the way, and then at where the line stopped. */
static void sight_reaches_the_first_opaque_tile_and_no_further(void **state) {
    (void)state;
    Random random = {4};
    int stopped = 0, lines = 5 * ROUNDS;
    for (int round = 0; round < lines; round++) {
        TestMap map;
        make_map(&map, &random);
        Box around = box_grown(tile_grid_box(&map.grid), 20, 20);
        Point from = random_point_in(&random, around);
        Point by = point_minus(random_point_in(&random, around), from);
        if (round % 2) {
            from = box_centre(tile_grid_cell_box(&map.grid, test_map_any_cell(&map, &random)));
            by = point_heading(45 * random_between(&random, 0, 7), 300);
        }
        if (is_opaque_near(&map.grid, from))
            continue;
        Impact impact = NO_IMPACT;
        bool met = tile_grid_sweep(&map.grid, TILES_OPAQUE, box_of_point(from), by, &impact);
        Point end = point_plus(from, point_times(by, impact.time));
        int looks = (int)(20 * point_length(point_minus(end, from))) + 1;
        for (int i = 0; i <= looks; i++)
            assert_false(is_opaque_at(&map.grid, point_between(from, end, (double)i / looks)));
        assert_true(met ? is_opaque_near(&map.grid, end) : impact.time == 1);
        stopped += met;
    }
    assert_in_range(stopped, lines / 4, lines * 9 / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_way_is_as_short_as_a_breadth_first_search_finds),
        cmocka_unit_test(so_is_one_with_diagonal_steps_and_it_cuts_no_corner),
        cmocka_unit_test(sight_reaches_the_first_opaque_tile_and_no_further),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
