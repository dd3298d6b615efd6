#include "player/game/builtins/builtins.h"

#include "player/game/maps.h"
#include "player/game/walk.h"
#include "player/game/ways.h"

static Point point_argument(const Call *call, int index) {
    return (Point){within_reach(call->arguments[index].number),
                   within_reach(call->arguments[index + 1].number)};
}

static bool add_place(Game *game, Point place) {
    return call_add_to_list(game, value_number(place.x)) &&
           call_add_to_list(game, value_number(place.y));
}

/* NULL, with the fault, for an object that has no map. */
static Map *receiving_map(const Game *game, const Call *call, TileGrid *grid) {
    const Object *object = call_receiver(game, call);
    if (!object->map) {
        error_set(call->fault, "'%s' has no tiles: set its 'map' first", object->name.written);
        return NULL;
    }
    Pose pose = pose_in_world(game, object);
    *grid = map_grid(object, &pose);
    return object->map;
}

CallOutcome builtin_tile_size(Game *game, Call *call) {
    TileGrid grid;
    return receiving_map(game, call, &grid) ? call_return(call, value_number(grid.map->size))
                                            : CALL_FAULT;
}

CallOutcome builtin_tile_at(Game *game, Call *call) {
    TileGrid grid;
    if (!receiving_map(game, call, &grid))
        return CALL_FAULT;
    const Tile *tile = tile_map_tile(grid.map, tile_grid_cell_at(&grid, point_argument(call, 1)));
    return call_return(call, value_string(tile ? tile->name : ""));
}

CallOutcome builtin_set_tile(Game *game, Call *call) {
    TileGrid grid;
    Map *map = receiving_map(game, call, &grid);
    int tile = map ? map_find_tile(map, call->arguments[3].string, call->fault) : -1;
    if (tile < 0)
        return CALL_FAULT;
    Point place = point_argument(call, 1);
    Cell cell = tile_grid_cell_at(&grid, place);
    if (!tile_map_has_cell(grid.map, cell))
        return call_outcome(error_set(call->fault, "%.14g, %.14g is outside the map '%s'", place.x,
                                      place.y, grid.map->name));
    map->cells[tile_map_index(grid.map, cell)] = (uint8_t)tile;
    return CALL_DONE;
}

CallOutcome builtin_tile_places(Game *game, Call *call) {
    TileGrid grid;
    const Map *map = receiving_map(game, call, &grid);
    int tile = map ? map_find_tile(map, call->arguments[1].string, call->fault) : -1;
    if (tile < 0)
        return CALL_FAULT;
    vm_spend(game->vm, (size_t)grid.map->columns * (size_t)grid.map->rows);
    bool ok = true;
    for (Cell cell = {0, 0}; cell.row < grid.map->rows; cell.row++)
        for (cell.column = 0; ok && cell.column < grid.map->columns; cell.column++)
            if (map->cells[tile_map_index(grid.map, cell)] == tile)
                ok = add_place(game, box_centre(tile_grid_cell_box(&grid, cell)));
    return call_return_list(game, call, ok);
}

CallOutcome builtin_blocked(Game *game, Call *call) {
    unsigned blocked = call_receiver(game, call)->footing.blocked;
    return call_return(call, value_boolean(blocked >> call_choice(call, 1, SIDE_CHOICES) & 1));
}

CallOutcome builtin_way_to(Game *game, Call *call) {
    Traveller traveller = traveller_of(game, call_receiver(game, call), NULL);
    bool diagonal = call->count > 3 && call->arguments[3].boolean;
    Way way = {0};
    size_t *steps = &game->scene.way_steps.of_scripts, before = *steps;
    WayOutcome outcome =
        collisions_list_bodies(game)
            ? way_plan(game, &traveller, point_argument(call, 1), diagonal, &way, steps)
            : WAY_NO_MEMORY;
    vm_spend(game->vm, (*steps - before) * WORK_A_STEP);
    if (outcome == WAY_TOO_COSTLY)
        return call_outcome(error_set(
            call->fault, "WayTo has searched too many cells: the limit in one frame is %d",
            WAY_MOST_STEPS));
    bool ok = outcome != WAY_NO_MEMORY;
    for (size_t i = 0; ok && i < way.count; i++)
        ok = add_place(game, way.items[i]);
    ARRAY_FREE(&way);
    return call_return_list(game, call, ok);
}

static CallOutcome walk(Game *game, Call *call, WalkPlan plan) {
    plan.ticket = call->ticket;
    return walk_start(game, call_receiver(game, call), &plan, call->fault);
}

CallOutcome builtin_walk_to(Game *game, Call *call) {
    return walk(game, call,
                (WalkPlan){WALK_TO, point_argument(call, 1), .speed = call->arguments[3].number});
}

CallOutcome builtin_chase(Game *game, Call *call) {
    return walk(game, call,
                (WalkPlan){WALK_AFTER, .other = call->arguments[1].object,
                           .speed = call->arguments[2].number});
}

CallOutcome builtin_flee(Game *game, Call *call) {
    return walk(game, call,
                (WalkPlan){WALK_AWAY, .other = call->arguments[1].object,
                           .speed = call->arguments[2].number,
                           .distance = call->arguments[3].number});
}

CallOutcome builtin_sees(Game *game, Call *call) {
    Object *other = stage_object(game, call->arguments[1].object);
    return call_return(call,
                       value_boolean(other && senses_sees(game, call_receiver(game, call), other)));
}

CallOutcome builtin_sight_distance(Game *game, Call *call) {
    double range = double_clamp(call->arguments[3].number, 0, 1e9);
    senses_list_screens(game, NULL, NULL);
    double clear = senses_clear_part(game, TILES_OPAQUE, point_argument(call, 0),
                                     point_heading(call->arguments[2].number, range));
    /* To a tenth of a pixel, which hides the line's own thickness. */
    return call_return(call, value_number(clear == 1 ? range : round(clear * range * 10) / 10));
}

CallOutcome builtin_noise(Game *game, Call *call) {
    senses_make_noise(game, call_receiver(game, call), call->arguments[1].number);
    return CALL_DONE;
}

CallOutcome builtin_listen_from(Game *game, Call *call) {
    game->scene.listener = call->arguments[0].object;
    return CALL_DONE;
}
