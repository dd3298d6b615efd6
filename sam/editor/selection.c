/* What is selected, by name, so that it outlives each model. */
#include "sam/editor/editor.h"

#include "common/text.h"

#include <string.h>

void editor_check_selection(Editor *editor) {
    Selection *selection = &editor->selection;
    for (unsigned i = selection->names->len; i-- > 0;) {
        if (!scene_model_find(editor->model, selection->kind, selection->names->pdata[i])) {
            g_ptr_array_remove_index(selection->names, i);
            selection->serial++;
        }
    }
    const SceneItem *active = editor_active_path(editor);
    selection->key = active ? MIN(selection->key, (int)active->path.key_count - 1) : -1;
}

static void add_to_selection(Editor *editor, const char *name, bool selected) {
    Selection *selection = &editor->selection;
    char folded[NAME_SIZE];
    unsigned index;
    if (name && text_fold_name(name, folded)) {
        if (g_ptr_array_find_with_equal_func(selection->names, folded, g_str_equal, &index))
            g_ptr_array_remove_index(selection->names, index);
        if (selected)
            g_ptr_array_add(selection->names, g_strdup(folded));
    }
    selection->key = -1;
    selection->serial++;
    editor_refresh(editor);
}

void editor_select(Editor *editor, ItemKind kind, const char *name) {
    g_autofree char *copy = g_strdup(name);
    g_ptr_array_set_size(editor->selection.names, 0);
    editor->selection.kind = kind;
    add_to_selection(editor, copy, true);
}

void editor_select_also(Editor *editor, const char *object, bool selected) {
    if (editor->selection.kind != ITEM_OBJECT)
        editor_select(editor, ITEM_OBJECT, NULL);
    add_to_selection(editor, object, selected);
}

SceneItems editor_selected(const Editor *editor, SceneModel *model) {
    SceneItems items = {0};
    for (unsigned i = 0; i < editor->selection.names->len; i++) {
        const SceneItem *item =
            scene_model_find(model, editor->selection.kind, editor->selection.names->pdata[i]);
        if (item)
            ARRAY_PUSH_IN(&model->arena, &items, item);
    }
    return items;
}

const SceneItem *editor_only_selected(const Editor *editor) {
    const Selection *selection = &editor->selection;
    return selection->names->len == 1
               ? scene_model_find(editor->model, selection->kind, selection->names->pdata[0])
               : NULL;
}

const SceneItem *editor_active_path(const Editor *editor) {
    const SceneItem *item = editor_only_selected(editor);
    if (item && item->kind == ITEM_OBJECT)
        return item_path(editor->model, item);
    return item && item->path.key_count ? item : NULL;
}

const SceneItem *editor_active_map(const Editor *editor) {
    const SceneItem *item = editor_only_selected(editor);
    if (item && item->kind == ITEM_TILESET)
        item = editor_map_object(editor);
    if (item && item->kind == ITEM_OBJECT)
        return item_map(editor->model, item);
    return item && item->map.cells ? item : NULL;
}

const SceneItem *editor_active_tileset(const Editor *editor) {
    const SceneItem *item = editor_only_selected(editor), *map = editor_active_map(editor);
    if (item && item->kind == ITEM_TILESET)
        return item;
    return map ? item_named(editor->model, map, ITEM_TILESET) : NULL;
}

const SceneItem *editor_map_object(const Editor *editor) {
    SceneModel *model = editor->model;
    const SceneItem *item = editor_only_selected(editor);
    for (size_t i = model->painted.count; item && i-- > 0;) {
        const SceneItem *object = model->painted.items[i], *map = item_map(model, object);
        if (map && (item == object || item == map || item == item_named(model, map, ITEM_TILESET)))
            return object;
    }
    return NULL;
}

int editor_tile(const Editor *editor) {
    const SceneItem *tileset = editor_active_tileset(editor);
    if (!tileset || !tileset->tileset->tiles.count || editor->tile_symbol == EMPTY_SYMBOL)
        return 0;
    const char *symbols = tileset->tileset->symbols, *found = strchr(symbols, editor->tile_symbol);
    return found && *found ? (int)(found - symbols) + 1 : 1;
}

size_t editor_index_of(const SceneModel *model, const SceneItem *object) {
    return (size_t)(object - model->objects.items);
}
