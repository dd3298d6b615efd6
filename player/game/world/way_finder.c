#include "player/game/world/way_finder.h"

#include <string.h>

enum { STRAIGHT_COST = 408, DIAGONAL_COST = 577 }; /* as 1 is to the root of 2 */
enum { STRAIGHT_STEPS = 4, ALL_STEPS = 8 };

static const Cell steps[ALL_STEPS] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                      {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

bool way_finder_begin(WayFinder *finder, const TileMap *map) {
    size_t count = (size_t)map->columns * (size_t)map->rows;
    if (!ARRAY_RESERVE(&finder->cells, count))
        return false;
    if (count > finder->cells.count || finder->search == UINT32_MAX) {
        memset(finder->cells.items, 0, count * sizeof(WayCell));
        finder->cells.count = count;
        finder->search = 0;
    }
    finder->map = map;
    finder->search++;
    finder->leads.count = finder->way.count = finder->steps = 0;
    return true;
}

static WayCell *notes_on(const WayFinder *finder, Cell cell) {
    WayCell *notes = &finder->cells.items[tile_map_index(finder->map, cell)];
    if (notes->search != finder->search)
        *notes = (WayCell){.search = finder->search, .cost = UINT32_MAX};
    return notes;
}

size_t way_finder_bar(WayFinder *finder, CellRange cells) {
    size_t count = 0;
    for (int row = cells.first.row; row <= cells.last.row; row++)
        for (int column = cells.first.column; column <= cells.last.column; column++, count++)
            notes_on(finder, (Cell){column, row})->barred = true;
    return count;
}

static bool is_open(const WayFinder *finder, Cell cell) {
    return tile_map_has_cell(finder->map, cell) &&
           !tile_map_cell_is(finder->map, cell, TILES_SOLID) && !notes_on(finder, cell)->barred;
}

/* Of two equal leads the one that has come further is nearer the end. */
static bool is_better(WayLead a, WayLead b) {
    return a.estimate != b.estimate ? a.estimate < b.estimate : a.cost > b.cost;
}

static bool add_lead(WayFinder *finder, WayLead lead) {
    if (!ARRAY_PUSH(&finder->leads, lead))
        return false;
    WayLead *heap = finder->leads.items;
    size_t at = finder->leads.count - 1;
    for (; at > 0 && is_better(lead, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = lead;
    return true;
}

static WayLead take_best_lead(WayFinder *finder) {
    WayLead *heap = finder->leads.items;
    size_t count = --finder->leads.count, at = 0;
    WayLead best = heap[0], last = heap[count];
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && is_better(heap[child + 1], heap[child]);
        if (!is_better(heap[child], last))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return best;
}

static uint32_t least_cost(Cell from, Cell to, bool diagonal) {
    int across = abs(to.column - from.column), down = abs(to.row - from.row);
    int saved = diagonal ? int_min(across, down) * (2 * STRAIGHT_COST - DIAGONAL_COST) : 0;
    return (uint32_t)((across + down) * STRAIGHT_COST - saved);
}

static bool look_around(WayFinder *finder, WayLead lead, Cell to, bool diagonal) {
    Cell here = lead.cell;
    for (int step = 0; step < (diagonal ? ALL_STEPS : STRAIGHT_STEPS); step++) {
        Cell next = {here.column + steps[step].column, here.row + steps[step].row};
        bool slants = step >= STRAIGHT_STEPS;
        if (!is_open(finder, next) || (slants && (!is_open(finder, (Cell){next.column, here.row}) ||
                                                  !is_open(finder, (Cell){here.column, next.row}))))
            continue;
        WayCell *notes = notes_on(finder, next);
        uint32_t cost = lead.cost + (slants ? DIAGONAL_COST : STRAIGHT_COST);
        if (cost >= notes->cost)
            continue;
        notes->cost = cost;
        notes->came_by = (uint8_t)step;
        if (!add_lead(finder, (WayLead){cost + least_cost(next, to, diagonal), cost, next}))
            return false;
    }
    return true;
}

static bool trace_back(WayFinder *finder, Cell cell) {
    for (const WayCell *notes; (notes = notes_on(finder, cell))->cost > 0;) {
        if (!ARRAY_PUSH(&finder->way, cell))
            return false;
        cell = (Cell){cell.column - steps[notes->came_by].column,
                      cell.row - steps[notes->came_by].row};
    }
    Cell *way = finder->way.items;
    for (size_t i = 0, count = finder->way.count; i < count / 2; i++) {
        Cell swapped = way[i];
        way[i] = way[count - 1 - i];
        way[count - 1 - i] = swapped;
    }
    return true;
}

WayOutcome way_finder_search(WayFinder *finder, Cell from, Cell to, bool diagonal) {
    notes_on(finder, to)->barred = false;
    notes_on(finder, from)->cost = 0;
    if (!is_open(finder, to))
        return WAY_NONE;
    if (!add_lead(finder, (WayLead){least_cost(from, to, diagonal), 0, from}))
        return WAY_NO_MEMORY;
    while (finder->leads.count) {
        WayLead lead = take_best_lead(finder);
        finder->steps++;
        WayCell *notes = notes_on(finder, lead.cell);
        if (lead.cell.column == to.column && lead.cell.row == to.row)
            return trace_back(finder, to) ? WAY_FOUND : WAY_NO_MEMORY;
        if (!notes->settled && !look_around(finder, lead, to, diagonal))
            return WAY_NO_MEMORY;
        notes->settled = true;
    }
    return WAY_NONE;
}

void way_finder_free(WayFinder *finder) {
    ARRAY_FREE(&finder->cells);
    ARRAY_FREE(&finder->leads);
    ARRAY_FREE(&finder->way);
}
