#include "player/game/world/tile_grid.h"

Box tile_grid_box(const TileGrid *grid) {
    const TileMap *map = grid->map;
    return box_moved((Box){0, 0, map->columns * map->size, map->rows * map->size}, grid->corner);
}

Box tile_grid_cell_box(const TileGrid *grid, Cell cell) {
    double size = grid->map->size;
    return box_moved(
        (Box){cell.column * size, cell.row * size, (cell.column + 1) * size, (cell.row + 1) * size},
        grid->corner);
}

Cell tile_grid_cell_at(const TileGrid *grid, Point point) {
    const TileMap *map = grid->map;
    return (Cell){
        (int)double_clamp(floor((point.x - grid->corner.x) / map->size), -1, map->columns),
        (int)double_clamp(floor((point.y - grid->corner.y) / map->size), -1, map->rows)};
}

CellRange tile_grid_cells_under(const TileGrid *grid, Box box) {
    Cell first = tile_grid_cell_at(grid, (Point){box.left, box.top});
    Cell last = tile_grid_cell_at(grid, (Point){box.right, box.bottom});
    return (CellRange){
        {int_max(first.column, 0), int_max(first.row, 0)},
        {int_min(last.column, grid->map->columns - 1), int_min(last.row, grid->map->rows - 1)}};
}

/* The part of the way during which the box is in a column. */
static void times_in_column(Box box, Point by, Box column, double *from, double *until) {
    double enters = by.x == 0 ? 0 : (column.left - box.right) / by.x;
    double leaves = by.x == 0 ? 1 : (column.right - box.left) / by.x;
    *from = double_clamp(fmin(enters, leaves), 0, 1);
    *until = double_clamp(fmax(enters, leaves), 0, 1);
}

bool tile_grid_sweep(const TileGrid *grid, unsigned kinds, Box box, Point by, Impact *first) {
    Box ample = box_grown(box, SWEEP_TOUCH, SWEEP_TOUCH);
    CellRange all = tile_grid_cells_under(grid, box_swept(ample, by));
    bool met = false;
    for (int i = 0; i <= all.last.column - all.first.column; i++) {
        Cell cell = {by.x < 0 ? all.last.column - i : all.first.column + i, 0};
        double from, until;
        times_in_column(ample, by, tile_grid_cell_box(grid, cell), &from, &until);
        if (from > first->time)
            break;
        CellRange rows =
            tile_grid_cells_under(grid, box_swept(box_moved(ample, point_times(by, from)),
                                                  point_times(by, until - from)));
        for (cell.row = rows.first.row; cell.row <= rows.last.row; cell.row++)
            if (tile_map_cell_is(grid->map, cell, kinds))
                met |= sweep_wall(box, by, tile_grid_cell_box(grid, cell),
                                  tile_map_tile(grid->map, cell)->kind == TILE_LEDGE, first);
    }
    return met;
}

/* The last solid cell in a straight line from one. */
static Box end_of_wall(const TileGrid *grid, Cell cell, Side side) {
    Point step = side_direction(side);
    for (;;) {
        Cell next = {cell.column + (int)step.x, cell.row + (int)step.y};
        if (!tile_map_cell_is(grid->map, next, TILES_SOLID))
            return tile_grid_cell_box(grid, cell);
        cell = next;
    }
}

static bool is_in_a_wall(const TileGrid *grid, Box box) {
    CellRange under = tile_grid_cells_under(grid, box_grown(box, -SWEEP_TOUCH, -SWEEP_TOUCH));
    for (Cell cell = under.first; cell.row <= under.last.row; cell.row++)
        for (cell.column = under.first.column; cell.column <= under.last.column; cell.column++)
            if (tile_map_cell_is(grid->map, cell, TILES_SOLID))
                return true;
    return false;
}

/* The move that brings an interval's trailing end to the first line of the grid ahead of it, the
 * second, and so on. A negative line is the other way. */
static double move_to_line(double low, double high, double size, int line) {
    if (line == 0)
        return 0;
    return line > 0 ? (floor(low / size) + line) * size - low
                    : (ceil(high / size) + line) * size - high;
}

/* Where a box is nearest to clear, each of its sides has either stayed or come to a grid line. */
static bool find_room_nearby(const TileGrid *grid, Box box, Point furthest, Point *out) {
    enum { MOST_LINES = 8 };
    Box local = box_moved(box, point_times(grid->corner, -1));
    double shortest = INFINITY;
    for (int row = -MOST_LINES; row <= MOST_LINES; row++)
        for (int column = -MOST_LINES; column <= MOST_LINES; column++) {
            Point by = {move_to_line(local.left, local.right, grid->map->size, column),
                        move_to_line(local.top, local.bottom, grid->map->size, row)};
            if (fabs(by.x) <= furthest.x && fabs(by.y) <= furthest.y &&
                point_length(by) < shortest && !is_in_a_wall(grid, box_moved(box, by))) {
                shortest = point_length(by);
                *out = by;
            }
        }
    return isfinite(shortest);
}

Point tile_grid_way_out(const TileGrid *grid, Box box) {
    Point out = {0, 0};
    if (!is_in_a_wall(grid, box))
        return out;
    Cell middle = tile_grid_cell_at(grid, box_centre(box));
    bool is_buried = tile_map_cell_is(grid->map, middle, TILES_SOLID);
    Point furthest = is_buried ? (Point){INFINITY, INFINITY} : point_times(box_size(box), 0.5);
    if (find_room_nearby(grid, box, furthest, &out) || !is_buried)
        return out;
    return way_out(box, (Box){end_of_wall(grid, middle, SIDE_LEFT).left,
                              end_of_wall(grid, middle, SIDE_UP).top,
                              end_of_wall(grid, middle, SIDE_RIGHT).right,
                              end_of_wall(grid, middle, SIDE_DOWN).bottom});
}
