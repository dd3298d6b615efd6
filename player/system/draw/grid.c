#include "player/system/draw/grid.h"

#include <stdlib.h>

#define NO_LAYER UINT32_MAX

/* The cells that an area touches. */
static Rect cells_of(Rect area) {
    unsigned left = (unsigned)area.x / GRID_CELL, top = (unsigned)area.y / GRID_CELL;
    unsigned right = (unsigned)(area.x + area.width - 1) / GRID_CELL;
    unsigned bottom = (unsigned)(area.y + area.height - 1) / GRID_CELL;
    return (Rect){(int)left, (int)top, (int)(right - left + 1), (int)(bottom - top + 1)};
}

static Rect pixels_of(Rect cells) {
    return (Rect){cells.x * GRID_CELL, cells.y * GRID_CELL, cells.width * GRID_CELL,
                  cells.height * GRID_CELL};
}

bool grid_create(Grid *grid, int width, int height, Error *error) {
    Rect stage = {0, 0, width, height}, cells = cells_of(stage);
    *grid = (Grid){stage, cells.width, cells.height,
                   calloc((size_t)cells.width * (size_t)cells.height, sizeof(GridCell))};
    return grid->cells || error_no_memory(error);
}

void grid_free(Grid *grid) {
    free(grid->cells);
    *grid = (Grid){0};
}

/* The cells that an area covers wholly. Those at the stage's far edges may be small. */
static Rect cells_under(const Grid *grid, Rect area) {
    int right = area.x + area.width, bottom = area.y + area.height;
    int x = (area.x + GRID_CELL - 1) / GRID_CELL, y = (area.y + GRID_CELL - 1) / GRID_CELL;
    return (Rect){x, y, (right == grid->stage.width ? grid->columns : right / GRID_CELL) - x,
                  (bottom == grid->stage.height ? grid->rows : bottom / GRID_CELL) - y};
}

void grid_add(Grid *grid, Rect area, uint32_t layer, uint64_t hash, bool solid) {
    Rect touched = cells_of(area), covered = solid ? cells_under(grid, area) : (Rect){0};
    for (int y = touched.y; y < touched.y + touched.height; y++)
        for (int x = touched.x; x < touched.x + touched.width; x++) {
            GridCell *cell = &grid->cells[y * grid->columns + x];
            if (solid && rect_contains(covered, x, y)) {
                cell->hash = hash;
                cell->first_layer = layer;
            } else {
                cell->hash = hash_add(cell->hash + 1, hash);
            }
        }
}

bool grid_compare(Grid *grid) {
    bool any = false;
    for (GridCell *cell = grid->cells; cell < grid->cells + grid->columns * grid->rows; cell++) {
        bool changed = cell->hash != cell->shown_hash;
        cell->first_layer = changed ? cell->first_layer : NO_LAYER;
        cell->shown_hash = cell->hash;
        any |= changed;
    }
    return any;
}

static bool rows_alike(const GridCell *one, const GridCell *other, int count, uint32_t layer) {
    for (int x = 0; x < count; x++)
        if ((one[x].first_layer <= layer) != (other[x].first_layer <= layer))
            return false;
    return true;
}

void grid_visit(const Grid *grid, Rect area, uint32_t layer, GridVisitor *visit, void *context) {
    Rect cells = cells_of(area);
    for (int y = cells.y, height; y < cells.y + cells.height; y += height) {
        const GridCell *row = &grid->cells[y * grid->columns + cells.x];
        height = 1;
        while (y + height < cells.y + cells.height &&
               rows_alike(row, row + height * grid->columns, cells.width, layer))
            height++;
        for (int x = 0; x < cells.width; x++) {
            int first = x;
            while (x < cells.width && row[x].first_layer <= layer)
                x++;
            if (x > first)
                visit(context, rect_intersection(
                                   area, pixels_of((Rect){cells.x + first, y, x - first, height})));
        }
    }
}
