/* The tile map that an object shows. The object owns its Map, which scripts may change. */
#pragma once

#include "player/game/pose.h"
#include "player/game/world/tile_grid.h"

struct Map {
    TileMap tiles; /* the scene file's, but with the cells below */
    Animation *animations[TILE_MAP_MAX_TILES];
    int overhang; /* the furthest that any of them reaches from the middle of its cell */
    uint8_t cells[];
};

/* "" takes its map away. */
bool map_show(Game *game, Object *object, const char *name, Error *error);
/* For a clone, which starts with its original's pointer. */
bool map_duplicate(const Game *game, Object *object, Error *error);

/* A tile's number, as a cell holds it. -1, with the error, if the map has no such tile. */
int map_find_tile(const Map *map, const char *name, Error *error);

static inline TileGrid map_grid(const Object *object, const Pose *pose) {
    return (TileGrid){&object->map->tiles, pose_place(*pose)};
}

/* How far to the right and down the maps that scroll with the view reach. */
Point maps_extent(const Game *game);
