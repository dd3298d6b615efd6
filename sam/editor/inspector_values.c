#include "sam/editor/inspector.h"

#include "common/text.h"
#include "sam/editor/verbs.h"

#include <math.h>

static float *part_of_key(PathKey *key, const char *name) {
    return *name == 's' ? &key->seconds : *name == 'x' ? &key->x : *name == 'y' ? &key->y : NULL;
}

static const char *read_key(Editor *editor, const Setting *setting) {
    const SceneItem *path = editor_active_path(editor);
    if (!path || editor->selection.key < 0)
        return NULL;
    PathKey key = path->path.keys[editor->selection.key];
    const float *part = part_of_key(&key, setting->key);
    g_auto(GStrv) easings = g_strsplit(EASING_CHOICES, " ", -1);
    return inspector_value_text(part ? value_number(*part) : value_string(easings[key.easing]),
                                false, &editor->model->arena);
}

static const char *read_scene_key(SceneModel *model, const char *key) {
    const char *all = NULL;
    for (size_t i = 0; i < model->settings.entries.count; i++) {
        const IniEntry *entry = &model->settings.entries.items[i];
        if (text_same_word(entry->key, key))
            all = all ? arena_format(&model->arena, "%s, %s", all, entry->value) : entry->value;
    }
    return all;
}

const SceneItem *inspector_map(Editor *editor) {
    const SceneItem *item = editor_only_selected(editor);
    if (item && item->kind == ITEM_OBJECT)
        return item_named(editor->model, item, ITEM_MAP);
    return item && item->kind == ITEM_MAP ? item : NULL;
}

/* The items whose sections hold a setting. */
static SceneItems owners_of(Editor *editor, const Setting *setting) {
    const SceneItem *owner = NULL;
    switch (setting->home) {
    case IN_ITEM:
    case IN_NAME:
    case IN_SCRIPT: return editor_selected(editor, editor->model);
    case IN_PATH:
        owner = editor->selection.kind == ITEM_PATH ? editor_only_selected(editor)
                                                    : editor_active_path(editor);
        break;
    case IN_MAP: owner = inspector_map(editor); break;
    case IN_TILESET: owner = editor_active_tileset(editor); break;
    default: break;
    }
    SceneItems items = {0};
    if (owner)
        ARRAY_PUSH_IN(&editor->model->arena, &items, owner);
    return items;
}

static const char *read_map_size(Editor *editor, const Setting *setting) {
    const SceneItem *map = editor_active_map(editor);
    return map ? arena_format(&editor->model->arena, "%d",
                              *setting->key == 'c' ? map->map.columns : map->map.rows)
               : NULL;
}

static bool write_map_size(Editor *editor, const Setting *setting, const char *value,
                           Error *error) {
    const SceneItem *map = editor_active_map(editor);
    if (!map)
        return true;
    double count;
    if (!text_to_number(value, &count) || count != floor(count))
        return error_set(error, "A map has a whole number of %s.", setting->key);
    CellRange kept = {.last = {map->map.columns - 1, map->map.rows - 1}};
    *(*setting->key == 'c' ? &kept.last.column : &kept.last.row) =
        (int)double_clamp(count, 0, 1e6) - 1;
    return map_resize(editor->model, map, kept, error);
}

const char *inspector_read(Editor *editor, const Setting *setting) {
    SceneItems selected = owners_of(editor, setting);
    const char *value;
    switch (setting->home) {
    case IN_PATH_KEY: return read_key(editor, setting);
    case IN_MAP_SIZE: return read_map_size(editor, setting);
    case IN_SCENE: return read_scene_key(editor->model, setting->key);
    case IN_TITLE: return *(value = editor_setting(editor, setting->key)) ? value : NULL;
    case IN_NAME: return selected.count ? selected.items[0]->name : NULL;
    default: break;
    }
    const IniEntry *entry =
        selected.count ? ini_section_find(selected.items[0]->section, setting->key) : NULL;
    return entry ? entry->value : NULL;
}

static bool write_key(Editor *editor, const Setting *setting, const char *value, Error *error) {
    const SceneItem *path = editor_active_path(editor);
    if (!path || editor->selection.key < 0 || !value)
        return true;
    PathKey key = path->path.keys[editor->selection.key];
    float *part = part_of_key(&key, setting->key);
    if (part)
        *part = (float)double_clamp(g_ascii_strtod(value, NULL), -1e9, 1e9);
    else
        key.easing = (uint32_t)text_find_word(EASING_CHOICES, value);
    return path_set_key(editor->model, path, (size_t)editor->selection.key, key, error);
}

bool inspector_write(Editor *editor, const Setting *setting, const char *value, Error *error) {
    SceneModel *model = editor->model;
    SceneItems selected = owners_of(editor, setting);
    if (setting->home == IN_PATH_KEY)
        return write_key(editor, setting, value, error);
    if (setting->home == IN_MAP_SIZE)
        return write_map_size(editor, setting, value, error);
    if (setting->home == IN_SCENE) {
        scene_set(model, setting->key, value);
    } else if (setting->home == IN_SCRIPT) {
        selection_set_script(editor, value ? value_text(value, &model->arena) : NULL);
    } else if (setting->home == IN_TITLE) {
        IniText ini = ini_text_open(editor->workspace, draft_settings_path(editor->draft));
        ini_text_set_under(&ini, "title", setting->key, value);
        ini_text_close(&ini);
    }
    for (size_t i = 0; setting->home != IN_SCRIPT && i < selected.count; i++) {
        if (setting->names == ASSET_SPRITE) /* the new sprite may have no such animation */
            item_set(model, selected.items[i], "animation", NULL);
        item_set(model, selected.items[i], setting->key, value);
    }
    return true;
}
