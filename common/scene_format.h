/* The records of a compiled scene, which its reader and its writer share (docs/formats/scene.md).
 */
#pragma once

#include "common/container.h"

#define TAG_SCENE_HEAD TAG('H', 'E', 'A', 'D')
#define TAG_SCENE_OBJECTS TAG('O', 'B', 'J', 'S')
#define TAG_SCENE_SETTINGS TAG('S', 'E', 'T', 'S')
#define TAG_SCENE_ITEMS TAG('I', 'T', 'E', 'M')
#define TAG_SCENE_NEEDS TAG('N', 'E', 'E', 'D')
#define TAG_SCENE_PATHS TAG('P', 'A', 'T', 'H')
#define TAG_SCENE_KEYS TAG('K', 'E', 'Y', 'S')
#define TAG_SCENE_MAPS TAG('M', 'A', 'P', 'S')
#define TAG_SCENE_TILES TAG('T', 'I', 'L', 'E')
#define TAG_SCENE_CELLS TAG('C', 'E', 'L', 'L')

#define SCENE_FORMAT (&(const ContainerFormat){TAG('S', 'C', 'N', ' '), 1, 1, "scene"})

typedef struct {
    uint32_t kind;
    uint32_t word; /* a boolean, a string's offset, an object's place or a list's length */
    double number;
} ValueRecord;

typedef struct {
    uint32_t name, is_property;
    ValueRecord value;
} SettingRecord;

typedef struct {
    uint32_t name, written_name, script, setting_count;
} ObjectRecord;

typedef struct {
    uint32_t kind, name;
} NeedRecord;

typedef struct {
    uint32_t name, key_count, curved, relative;
} PathRecord;

typedef struct {
    uint32_t name, sprite, size, columns, rows, tile_count;
} MapRecord;

typedef struct {
    uint32_t name, kind;
} TileRecord;
