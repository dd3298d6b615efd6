/* A compiled scene, with its includes already brought in. The caller owns the bytes and the arena;
 * a SceneFile is a checked view of them. Names of assets, scripts and objects are folded. */
#pragma once

#include "common/arena.h"
#include "common/asset_kind.h"
#include "common/buffer.h"
#include "common/key_path.h"
#include "common/tile_map.h"
#include "common/value.h"

enum { SCENE_MAX_OBJECTS = 100000, SCENE_MAX_OF_A_KIND = 1000 }; /* paths, tilesets or maps */

typedef struct {
    const char *name;
    bool is_property; /* otherwise it is an object field */
    Value value;      /* here an object is its index in the scene plus 1, or 0 for NOTHING */
} SceneSetting;

typedef struct {
    const char *name, *written_name; /* the second keeps the designer's letter case */
    const char *script;              /* or NULL */
    const SceneSetting *settings;    /* fields in the order of their table, then properties */
    size_t setting_count;
} SceneObject;

/* Something that must be in memory while the scene plays, as pak_find names it. */
typedef struct {
    AssetKind kind;
    const char *name;
} SceneNeed;

typedef struct {
    const char *background; /* or NULL */
    const SceneObject *objects;
    size_t object_count;
    const SceneNeed *needs; /* in order of kind and name; the background is among them */
    size_t need_count;
    const KeyPath *paths;
    size_t path_count;
    const TileMap *maps;
    size_t map_count;
} SceneFile;

bool scene_file_open(SceneFile *scene, Bytes file, Arena *arena, Error *error);

bool scene_file_write(Buffer *out, const SceneFile *scene, Error *error);

/* The limits of an object's text and its fontSize. */
enum { LABEL_MAX_BYTES = 10000, LABEL_MAX_SIZE = 512 };
