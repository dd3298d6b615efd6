#include "player/game/maps.h"

#include "player/game/game.h"

#include <string.h>

static const TileMap *find_map(const Game *game, const char *name, Error *error) {
    const SceneFile *file = &game->scene.file;
    char folded[NAME_SIZE], phrase[NAME_SIZE];
    text_fold_name(name, folded);
    Suggestion suggestion = {.wanted = folded};
    for (size_t i = 0; i < file->map_count; i++) {
        if (strcmp(file->maps[i].name, folded) == 0)
            return &file->maps[i];
        suggestion_offer(&suggestion, file->maps[i].name);
    }
    error_set(error, "the scene '%s' has no map '%s'.%s", game->scene.name, name,
              suggestion_phrase(&suggestion, phrase));
    return NULL;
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

bool map_show(Game *game, Object *object, const char *name, Error *error) {
    Map *map = *name ? create(game, name, error) : NULL;
    if (*name && !map)
        return false;
    free(object->map);
    object->map = map;
    return true;
}

bool map_duplicate(Object *object, Error *error) {
    const Map *original = object->map;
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
    char folded[NAME_SIZE], phrase[NAME_SIZE];
    if (!*name)
        return 0;
    text_fold_name(name, folded);
    Suggestion suggestion = {.wanted = folded};
    for (size_t i = 0; i < map->tiles.tile_count; i++) {
        if (strcmp(map->tiles.tiles[i].name, folded) == 0)
            return (int)i + 1;
        suggestion_offer(&suggestion, map->tiles.tiles[i].name);
    }
    error_set(error, "the map '%s' has no tile '%s'.%s", map->tiles.name, name,
              suggestion_phrase(&suggestion, phrase));
    return -1;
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
