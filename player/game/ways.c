#include "player/game/ways.h"

#include "player/game/game.h"

enum { GLANCES_A_STEP = 16 }; /* cells that are only read or barred */

Traveller traveller_of(Game *game, Object *object, const Object *target) {
    Pose pose = pose_in_world(game, object);
    Point place = pose_place(pose);
    Box box = object_bounds(game, object, &pose);
    bool has_size = box.right > box.left && box.bottom > box.top;
    return (Traveller){object, target, place, has_size ? box : box_of_point(place)};
}

bool traveller_minds(const Traveller *traveller, const Body *body) {
    return !body->ghost && body->owner != traveller->target &&
           !objects_are_kin(body->owner, traveller->object);
}

static bool is_in_the_way(const Body *body, const Traveller *traveller) {
    return body->is_wall && traveller_minds(traveller, body);
}

double way_clear_part(const Game *game, const Traveller *traveller, Point by) {
    const Bodies *bodies = &game->scene.collisions.bodies;
    Impact impact = NO_IMPACT;
    for (size_t i = 0; i < bodies->all.count; i++)
        if (is_in_the_way(&bodies->all.items[i], traveller))
            body_is_met(&bodies->all.items[i], traveller->box, by, &impact);
    return impact.time;
}

static bool has_solid_tiles(const TileMap *map, size_t *steps) {
    for (Cell cell = {0, 0}; cell.row < map->rows; cell.row++) {
        *steps += (size_t)map->columns / GLANCES_A_STEP + 1;
        for (cell.column = 0; cell.column < map->columns; cell.column++)
            if (tile_map_cell_is(map, cell, TILES_SOLID))
                return true;
    }
    return false;
}

/* The first map with walls, or else the first of all: solid objects may still bar its cells. */
static const TileGrid *find_grid(const Bodies *bodies, size_t *steps) {
    const TileGrid *first = NULL;
    for (size_t i = 0; i < bodies->all.count && *steps <= WAY_MOST_STEPS; i++) {
        const TileGrid *grid = &bodies->all.items[i].grid;
        if (grid->map && has_solid_tiles(grid->map, steps))
            return grid;
        if (grid->map && !first)
            first = grid;
    }
    return first;
}

static Cell nearest_cell(const TileGrid *grid, Point point) {
    Cell cell = tile_grid_cell_at(grid, point);
    return (Cell){int_clamp(cell.column, 0, grid->map->columns - 1),
                  int_clamp(cell.row, 0, grid->map->rows - 1)};
}

static void bar_walls(Game *game, const Traveller *traveller, const TileGrid *grid, size_t *steps) {
    const Bodies *bodies = &game->scene.collisions.bodies;
    for (size_t i = 0; i < bodies->all.count && *steps <= WAY_MOST_STEPS; i++) {
        const Body *body = &bodies->all.items[i];
        if (body->grid.map || body->one_way || !is_in_the_way(body, traveller))
            continue;
        CellRange cells = tile_grid_cells_under(grid, box_grown(body->box, -0.005, -0.005));
        *steps += way_finder_bar(&game->scene.way_finder, cells) / GLANCES_A_STEP;
    }
}

WayOutcome way_plan(Game *game, const Traveller *traveller, Point goal, bool diagonal, Way *way,
                    size_t *steps) {
    const Bodies *bodies = &game->scene.collisions.bodies;
    WayFinder *finder = &game->scene.way_finder;
    *steps += bodies->all.count;
    const TileGrid *grid = find_grid(bodies, steps);
    way->count = 0;
    if (grid && !way_finder_begin(finder, grid->map))
        return WAY_NO_MEMORY;
    if (grid)
        bar_walls(game, traveller, grid, steps);
    if (*steps > WAY_MOST_STEPS)
        return WAY_TOO_COSTLY;
    if (!grid)
        return ARRAY_PUSH(way, goal) ? WAY_FOUND : WAY_NO_MEMORY;
    WayOutcome outcome = way_finder_search(finder, nearest_cell(grid, traveller->place),
                                           nearest_cell(grid, goal), diagonal);
    *steps += finder->steps;
    for (size_t i = 0; outcome == WAY_FOUND && i < finder->way.count; i++)
        if (!ARRAY_PUSH(way, box_centre(tile_grid_cell_box(grid, finder->way.items[i]))))
            return WAY_NO_MEMORY;
    return outcome;
}
