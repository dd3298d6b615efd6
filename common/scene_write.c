#include "common/scene_file.h"

#include "common/scene_format.h"
#include "common/string_pool.h"

typedef struct {
    Buffer objects, settings, items, needs, paths, keys, maps, tiles, cells, strings;
} Writing;

static ValueRecord write_value(Writing *writing, Value value) {
    ValueRecord record = {.kind = value.kind};
    switch (value.kind) {
    case VALUE_NUMBER: record.number = value.number; break;
    case VALUE_BOOLEAN: record.word = value.boolean; break;
    case VALUE_STRING: record.word = string_pool_add(&writing->strings, value.string); break;
    case VALUE_OBJECT: record.word = (uint32_t)value.object; break;
    default:
        record.word = value.count;
        for (uint32_t i = 0; i < value.count; i++) {
            ValueRecord item = write_value(writing, value.items[i]);
            buffer_append(&writing->items, &item, sizeof item);
        }
    }
    return record;
}

static void write_object(Writing *writing, const SceneObject *object) {
    ObjectRecord record = {.setting_count = (uint32_t)object->setting_count};
    record.name = string_pool_add(&writing->strings, object->name);
    record.written_name = string_pool_add(&writing->strings, object->written_name);
    record.script = string_pool_add(&writing->strings, object->script ? object->script : "");
    buffer_append(&writing->objects, &record, sizeof record);
    for (size_t i = 0; i < object->setting_count; i++) {
        const SceneSetting *from = &object->settings[i];
        SettingRecord setting = {.name = string_pool_add(&writing->strings, from->name),
                                 .is_property = from->is_property};
        setting.value = write_value(writing, from->value);
        buffer_append(&writing->settings, &setting, sizeof setting);
    }
}

static void write_path(Writing *writing, const KeyPath *path) {
    PathRecord record = {string_pool_add(&writing->strings, path->name), (uint32_t)path->key_count,
                         path->curved, path->relative};
    buffer_append(&writing->paths, &record, sizeof record);
    buffer_append(&writing->keys, path->keys, path->key_count * sizeof(PathKey));
}

static void write_map(Writing *writing, const TileMap *map) {
    MapRecord record = {.size = (uint32_t)map->size,
                        .columns = (uint32_t)map->columns,
                        .rows = (uint32_t)map->rows,
                        .tile_count = (uint32_t)map->tile_count};
    record.name = string_pool_add(&writing->strings, map->name);
    record.sprite = string_pool_add(&writing->strings, map->sprite);
    buffer_append(&writing->maps, &record, sizeof record);
    for (size_t i = 0; i < map->tile_count; i++) {
        TileRecord tile = {string_pool_add(&writing->strings, map->tiles[i].name),
                           map->tiles[i].kind};
        buffer_append(&writing->tiles, &tile, sizeof tile);
    }
    buffer_append(&writing->cells, map->cells, (size_t)map->columns * (size_t)map->rows);
}

bool scene_file_write(Buffer *out, const SceneFile *scene, Error *error) {
    Writing writing = {0};
    uint32_t head = string_pool_add(&writing.strings, scene->background ? scene->background : "");
    for (size_t i = 0; i < scene->object_count; i++)
        write_object(&writing, &scene->objects[i]);
    for (size_t i = 0; i < scene->need_count; i++) {
        NeedRecord need = {scene->needs[i].kind,
                           string_pool_add(&writing.strings, scene->needs[i].name)};
        buffer_append(&writing.needs, &need, sizeof need);
    }
    for (size_t i = 0; i < scene->path_count; i++)
        write_path(&writing, &scene->paths[i]);
    for (size_t i = 0; i < scene->map_count; i++)
        write_map(&writing, &scene->maps[i]);
    ContainerPart parts[] = {{TAG_SCENE_HEAD, {(const uint8_t *)&head, sizeof head}},
                             {TAG_SCENE_OBJECTS, buffer_bytes(&writing.objects)},
                             {TAG_SCENE_SETTINGS, buffer_bytes(&writing.settings)},
                             {TAG_SCENE_ITEMS, buffer_bytes(&writing.items)},
                             {TAG_SCENE_NEEDS, buffer_bytes(&writing.needs)},
                             {TAG_SCENE_PATHS, buffer_bytes(&writing.paths)},
                             {TAG_SCENE_KEYS, buffer_bytes(&writing.keys)},
                             {TAG_SCENE_MAPS, buffer_bytes(&writing.maps)},
                             {TAG_SCENE_TILES, buffer_bytes(&writing.tiles)},
                             {TAG_SCENE_CELLS, buffer_bytes(&writing.cells)},
                             {TAG_STRINGS, buffer_bytes(&writing.strings)}};
    bool ok = container_build(out, SCENE_FORMAT, parts, COUNT_OF(parts), error);
    Buffer *buffers[] = {&writing.objects, &writing.settings, &writing.items, &writing.needs,
                         &writing.paths,   &writing.keys,     &writing.maps,  &writing.tiles,
                         &writing.cells,   &writing.strings};
    for (size_t i = 0; i < COUNT_OF(buffers); i++) {
        ok = ok && buffer_check(buffers[i], error);
        buffer_free(buffers[i]);
    }
    return ok;
}
