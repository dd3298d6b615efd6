/* A scene as the workspace now has it, with what it includes, and where each part is written. It
 * takes mistakes in its stride, since a scene is often wrong while it is being made. A model is a
 * snapshot: read it again after a change. */
#pragma once

#include "common/key_path.h"
#include "sam/edit/draft.h"
#include "sam/edit/ini_text.h"
#include "sam/project/map_document.h"

/* The sections that have a name. */
typedef enum { ITEM_OBJECT, ITEM_PATH, ITEM_MAP, ITEM_TILESET, ITEM_KIND_COUNT } ItemKind;

/* The first word of its heading, which is also the key by which another item names it. */
const char *item_noun(ItemKind kind);

typedef struct {
    ItemKind kind;
    bool is_included;
    const char *name, *folded;
    const char *file;
    size_t index; /* of its section in that file */
    const IniSection *section;
    KeyPath path;                   /* of a path; it has no keys if it is wrongly written */
    TileMap map;                    /* of a map; it has no cells if its tileset is missing */
    const TilesetDocument *tileset; /* of a tileset, and of a map that has one */
} SceneItem;

typedef ARRAY_OF(SceneItem) SceneList;
typedef ARRAY_OF(const SceneItem *) SceneItems;

typedef struct {
    Arena arena;
    Workspace *workspace;
    Draft *draft;
    const char *file;
    const char *background; /* folded, or "" */
    IniSection settings;    /* what [scene] holds */
    TitleNames files;       /* its own, and those that it includes */
    union {
        struct {
            SceneList objects, paths, maps, tilesets;
        };
        SceneList lists[ITEM_KIND_COUNT];
    };
    SceneItems painted; /* the objects, back to front */
} SceneModel;

SceneModel *scene_model_read(Workspace *workspace, Draft *draft, const char *file);
/* Only the items of a text, such as the clipboard's. */
SceneModel *scene_model_of_text(const char *text);
void scene_model_free(SceneModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SceneModel, scene_model_free)

/* In any letter case. NULL if there is none. */
const SceneItem *scene_model_find(const SceneModel *model, ItemKind kind, const char *name);
/* The item that is written around a line, or NULL. */
const SceneItem *scene_model_at_line(const SceneModel *model, const char *file, int line);

/* A key's value without its quotes, or NULL. The model owns it. */
const char *item_text(SceneModel *model, const SceneItem *item, const char *key);
double item_number(SceneModel *model, const SceneItem *item, const char *key, double otherwise);
/* Each may be NULL. */
const SceneItem *item_path(SceneModel *model, const SceneItem *object);
const SceneItem *item_map(SceneModel *model, const SceneItem *object);
/* The path, map or tileset that an item names, however wrongly that is written. */
const SceneItem *item_named(SceneModel *model, const SceneItem *item, ItemKind kind);
/* Whether one of the others is its parent, or its parent's, and so on. */
bool item_is_carried_by(SceneModel *model, const SceneItem *object, SceneItems others);
/* Its z with its parents'. */
double item_depth(SceneModel *model, const SceneItem *object);
bool items_have(SceneItems items, const SceneItem *item);
