#include "player/game/maps.h"

#include "player/game/game.h"
#include "player/game/lookup.h"

#include <string.h>

static const TileMap *find_map(const Game *game, const char *name, Error *error) {
    const SceneFile *file = &game->scene.file;
    char phrase[NAME_SIZE];
    int index = lookup_name(NAMED_ITEMS(TileMap, file->maps, file->map_count), name, phrase);
    if (index < 0)
        error_set(error, "the scene '%s' has no map '%s'.%s", game->scene.name, name, phrase);
    return index < 0 ? NULL : &file->maps[index];
}

static Map *copy_of(const TileMap *tiles, Error *error) {
    size_t count = (size_t)tiles->columns * (size_t)tiles->rows;
    Map *map = calloc(1, sizeof *map + count);
    if (!map) {
        error_no_memory(error);
        return NULL;
    }
    map->tiles = *tiles;
    map->tiles.cells = memcpy(map->cells, tiles->cells, count);
    return map;
}

static Map *create(Game *game, const char *name, Error *error) {
    const TileMap *tiles = find_map(game, name, error);
    if (!tiles)
        return NULL;
    const SpriteAsset *sprite =
        *tiles->sprite ? assets_find_sprite(game, tiles->sprite, error) : NULL;
    Map *map = sprite || !*tiles->sprite ? copy_of(tiles, error) : NULL;
    for (size_t i = 0; map && i < tiles->tile_count; i++) {
        const Animation *shown = map->animations[i] =
            sprite_asset_animation(sprite, tiles->tiles[i].name);
        if (shown)
            map->overhang =
                int_max(map->overhang, int_max(shown->sprite.width, shown->sprite.height) / 2 + 1);
    }
    return map;
}

static void spend_on_copy(const Game *game, const Map *map) {
    if (map)
        vm_spend(game->vm,
                 (sizeof *map + (size_t)map->tiles.columns * (size_t)map->tiles.rows) / 4);
}

bool map_show(Game *game, Object *object, const char *name, Error *error) {
    Map *map = *name ? create(game, name, error) : NULL;
    if (*name && !map)
        return false;
    free(object->map);
    object->map = map;
    spend_on_copy(game, map);
    return true;
}

bool map_duplicate(const Game *game, Object *object, Error *error) {
    const Map *original = object->map;
    spend_on_copy(game, original);
    if (!original)
        return true;
    object->map = copy_of(&original->tiles, error);
    if (!object->map)
        return false;
    memcpy(object->map->animations, original->animations, sizeof original->animations);
    object->map->overhang = original->overhang;
    return true;
}

int map_find_tile(const Map *map, const char *name, Error *error) {
    const TileMap *tiles = &map->tiles;
    char phrase[NAME_SIZE];
    if (!*name)
        return 0;
    int index = lookup_name(NAMED_ITEMS(Tile, tiles->tiles, tiles->tile_count), name, phrase);
    if (index < 0)
        error_set(error, "the map '%s' has no tile '%s'.%s", tiles->name, name, phrase);
    return index < 0 ? -1 : index + 1;
}

Point maps_extent(const Game *game) {
    const Stage *stage = &game->scene.stage;
    Point extent = {0, 0};
    for (size_t i = 0; i < stage->objects.count; i++) {
        const Object *object = stage->objects.items[i];
        if (!object->map || object->destroyed || object->parent || object->parallax != 1)
            continue;
        Box box = tile_grid_box(&(TileGrid){&object->map->tiles, {object->x, object->y}});
        extent = (Point){fmax(extent.x, box.right), fmax(extent.y, box.bottom)};
    }
    return extent;
}
