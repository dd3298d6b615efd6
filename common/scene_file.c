#include "common/scene_file.h"

#include "common/scene_format.h"
#include "common/string_pool.h"

#include <math.h>
#include <string.h>

/* Objects take their settings, lists their items, paths their keys and maps their tiles and cells
 * one after another from these. */
typedef struct {
    const void *records;
    size_t count, taken;
} Records;

typedef struct {
    Bytes strings;
    Records objects, settings, items, needs, paths, keys, maps, tiles, cells;
    Tile *tile_views;
    SceneSetting *setting_views;
    Value *item_views;
} Reading;

static bool read_plain_value(const Reading *reading, const ValueRecord *record, Value *value) {
    switch (record->kind) {
    case VALUE_NUMBER: *value = value_number(record->number); return isfinite(record->number);
    case VALUE_BOOLEAN: *value = value_boolean(record->word); return record->word <= 1;
    case VALUE_OBJECT:
        *value = value_object(record->word);
        return record->word <= reading->objects.count;
    case VALUE_STRING:
        *value = value_string(string_pool_at(reading->strings, record->word));
        return value->string;
    default: return false;
    }
}

static bool read_value(Reading *reading, const ValueRecord *record, Value *value) {
    if (record->kind != VALUE_LIST)
        return read_plain_value(reading, record, value);
    if (record->word > reading->items.count - reading->items.taken)
        return false;
    const ValueRecord *records = (const ValueRecord *)reading->items.records + reading->items.taken;
    Value *items = reading->item_views + reading->items.taken;
    reading->items.taken += record->word;
    *value = value_list(items, record->word);
    for (uint32_t i = 0; i < record->word; i++)
        if (records[i].kind != records[0].kind ||
            !read_plain_value(reading, &records[i], &items[i]))
            return false;
    return true;
}

static bool read_object(Reading *reading, const ObjectRecord *record, SceneObject *object) {
    const char *script = string_pool_at(reading->strings, record->script);
    *object = (SceneObject){.name = string_pool_at(reading->strings, record->name),
                            .written_name = string_pool_at(reading->strings, record->written_name),
                            .script = script && *script ? script : NULL,
                            .settings = reading->setting_views + reading->settings.taken,
                            .setting_count = record->setting_count};
    if (!script || !object->name || !object->written_name ||
        record->setting_count > reading->settings.count - reading->settings.taken)
        return false;
    for (uint32_t i = 0; i < record->setting_count; i++) {
        size_t index = reading->settings.taken++;
        const SettingRecord *from = (const SettingRecord *)reading->settings.records + index;
        SceneSetting *setting = &reading->setting_views[index];
        setting->name = string_pool_at(reading->strings, from->name);
        setting->is_property = from->is_property;
        if (!setting->name || !read_value(reading, &from->value, &setting->value))
            return false;
    }
    return true;
}

static bool read_need(const Reading *reading, size_t index, SceneNeed *needs) {
    const NeedRecord *record = (const NeedRecord *)reading->needs.records + index;
    SceneNeed *need = &needs[index];
    if (record->kind == ASSET_NONE || record->kind >= ASSET_KIND_COUNT)
        return false;
    *need = (SceneNeed){(AssetKind)record->kind, string_pool_at(reading->strings, record->name)};
    return need->name && (index == 0 || need[-1].kind < need->kind ||
                          (need[-1].kind == need->kind && strcmp(need[-1].name, need->name) < 0));
}

static bool read_path(Reading *reading, const PathRecord *record, KeyPath *path) {
    if (record->key_count < 2 || record->key_count > PATH_MAX_KEYS ||
        record->key_count > reading->keys.count - reading->keys.taken)
        return false;
    const PathKey *keys = (const PathKey *)reading->keys.records + reading->keys.taken;
    reading->keys.taken += record->key_count;
    *path = (KeyPath){string_pool_at(reading->strings, record->name), keys, record->key_count,
                      record->curved, record->relative};
    for (size_t i = 0; i < path->key_count; i++)
        if (!isfinite(keys[i].seconds) || !isfinite(keys[i].x) || !isfinite(keys[i].y) ||
            (i ? keys[i].seconds <= keys[i - 1].seconds : keys[i].seconds != 0))
            return false;
    return path->name;
}

static bool read_tiles(Reading *reading, size_t count, TileMap *map) {
    if (count > TILE_MAP_MAX_TILES || count > reading->tiles.count - reading->tiles.taken)
        return false;
    const TileRecord *records = (const TileRecord *)reading->tiles.records + reading->tiles.taken;
    Tile *tiles = reading->tile_views + reading->tiles.taken;
    reading->tiles.taken += count;
    for (size_t i = 0; i < count; i++) {
        tiles[i].name = string_pool_at(reading->strings, records[i].name);
        if (!tiles[i].name || records[i].kind >= TILE_KIND_COUNT)
            return false;
        tiles[i].kind = (TileKind)records[i].kind;
    }
    map->tiles = tiles;
    map->tile_count = count;
    return true;
}

static bool read_map(Reading *reading, const MapRecord *record, TileMap *map) {
    size_t count = (size_t)record->columns * record->rows;
    if (record->size < TILE_MIN_SIZE || record->size > TILE_MAX_SIZE ||
        record->columns > TILE_MAP_MAX_SIDE || record->rows > TILE_MAP_MAX_SIDE || count == 0 ||
        count > reading->cells.count - reading->cells.taken)
        return false;
    *map = (TileMap){string_pool_at(reading->strings, record->name),
                     string_pool_at(reading->strings, record->sprite),
                     (int)record->size,
                     (int)record->columns,
                     (int)record->rows,
                     .cells = (const uint8_t *)reading->cells.records + reading->cells.taken};
    reading->cells.taken += count;
    for (size_t i = 0; i < count; i++)
        if (map->cells[i] > record->tile_count)
            return false;
    return map->name && map->sprite && read_tiles(reading, record->tile_count, map);
}

static bool find_records(const Container *container, uint32_t tag, size_t size, Records *records,
                         Error *error) {
    return container_array(container, tag, size, &records->records, &records->count, error);
}

bool scene_file_open(SceneFile *scene, Bytes file, Arena *arena, Error *error) {
    Container container;
    Reading reading = {0};
    if (!container_open(&container, file, SCENE_FORMAT, error) ||
        !string_pool_open(&reading.strings, &container, error) ||
        !find_records(&container, TAG_SCENE_OBJECTS, sizeof(ObjectRecord), &reading.objects,
                      error) ||
        !find_records(&container, TAG_SCENE_SETTINGS, sizeof(SettingRecord), &reading.settings,
                      error) ||
        !find_records(&container, TAG_SCENE_ITEMS, sizeof(ValueRecord), &reading.items, error) ||
        !find_records(&container, TAG_SCENE_NEEDS, sizeof(NeedRecord), &reading.needs, error) ||
        !find_records(&container, TAG_SCENE_PATHS, sizeof(PathRecord), &reading.paths, error) ||
        !find_records(&container, TAG_SCENE_KEYS, sizeof(PathKey), &reading.keys, error) ||
        !find_records(&container, TAG_SCENE_MAPS, sizeof(MapRecord), &reading.maps, error) ||
        !find_records(&container, TAG_SCENE_TILES, sizeof(TileRecord), &reading.tiles, error) ||
        !find_records(&container, TAG_SCENE_CELLS, 1, &reading.cells, error))
        return false;
    const uint32_t *head = container_record(&container, TAG_SCENE_HEAD, sizeof *head, error);
    if (!head)
        return false;

    SceneObject *objects = ARENA_NEW(arena, SceneObject, reading.objects.count);
    SceneNeed *needs = ARENA_NEW(arena, SceneNeed, reading.needs.count);
    KeyPath *paths = ARENA_NEW(arena, KeyPath, reading.paths.count);
    reading.setting_views = ARENA_NEW(arena, SceneSetting, reading.settings.count);
    reading.item_views = ARENA_NEW(arena, Value, reading.items.count);
    TileMap *maps = ARENA_NEW(arena, TileMap, reading.maps.count);
    reading.tile_views = ARENA_NEW(arena, Tile, reading.tiles.count);
    if (!objects || !needs || !paths || !reading.setting_views || !reading.item_views || !maps ||
        !reading.tile_views)
        return error_no_memory(error);

    const char *background = string_pool_at(reading.strings, *head);
    bool ok = background;
    for (size_t i = 0; ok && i < reading.objects.count; i++)
        ok = read_object(&reading, (const ObjectRecord *)reading.objects.records + i, &objects[i]);
    for (size_t i = 0; ok && i < reading.needs.count; i++)
        ok = read_need(&reading, i, needs);
    for (size_t i = 0; ok && i < reading.paths.count; i++)
        ok = read_path(&reading, (const PathRecord *)reading.paths.records + i, &paths[i]);
    if (!ok)
        return error_set(error, "the scene's objects are damaged");
    for (size_t i = 0; i < reading.maps.count; i++)
        if (!read_map(&reading, (const MapRecord *)reading.maps.records + i, &maps[i]))
            return error_set(error, "the scene's tile maps are damaged");
    *scene = (SceneFile){*background ? background : NULL,
                         objects,
                         reading.objects.count,
                         needs,
                         reading.needs.count,
                         paths,
                         reading.paths.count,
                         maps,
                         reading.maps.count};
    return true;
}
