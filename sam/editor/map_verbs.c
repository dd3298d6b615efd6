#include "sam/editor/verbs.h"

#include "sam/edit/asset_preview.h"
#include "sam/editor/panes.h"
#include "sam/editor/widgets.h"

bool verb_find_map(Editor *editor) {
    SceneModel *model = editor->model;
    shell_show_page(editor, PAGE_TILES);
    if (editor_active_tileset(editor) && !editor_map_object(editor)) {
        shell_say(editor, editor->selection.kind == ITEM_MAP
                              ? "To paint this map, first choose it as an object's Map."
                              : "No map that shows here has this tileset. New Map… makes one.");
        return false;
    }
    for (size_t i = model->painted.count; !editor_map_object(editor) && i-- > 0;)
        if (item_map(model, model->painted.items[i]))
            editor_select(editor, ITEM_OBJECT, model->painted.items[i]->name);
    if (!editor_map_object(editor))
        shell_say(editor, "This scene shows no tile map yet. New Map… makes one.");
    return editor_map_object(editor) != NULL;
}

static void add_map(Editor *editor, const char *tileset, int cell_size) {
    const char *object =
        scene_add_map(editor->model, tileset, cell_size, editor_world_size(editor));
    editor_select(editor, ITEM_OBJECT, object);
    editor->tool = TOOL_BRUSH;
    editor->tile_symbol = 0;
    shell_say(editor, "Choose a tile and drag on the stage. The map's size is on the right.");
}

void verb_new_map(Editor *editor, const char *tileset) {
    const SceneItem *item = scene_model_find(editor->model, ITEM_TILESET, tileset);
    if (!item)
        return;
    workspace_begin(editor->workspace, "New Map", NULL);
    add_map(editor, item->name, item->tileset->size);
    editor_changed(editor);
}

/* Tall tiles stand up out of their cells, so the shortest side of any picture is the best guess. */
static int guess_cell_size(Editor *editor, const char *sprite) {
    TitleNames animations = sprite_animations(editor->model, sprite);
    int size = 0;
    for (size_t i = 0; i < animations.count; i++) {
        g_autofree char *name = g_strjoin("/", sprite, animations.items[i], NULL);
        const PakEntry *entry = preview_entry(editor, ASSET_ANIMATION, name);
        Flipbook *flipbook = entry ? flipbook_open(editor->preview, entry, &(Error){0}) : NULL;
        if (!flipbook)
            continue;
        int side = int_min(flipbook_facts(flipbook).width, flipbook_facts(flipbook).height);
        size = size ? int_min(size, side) : side;
        flipbook_close(flipbook);
    }
    return size ? int_clamp(size, TILE_MIN_SIZE, TILE_MAX_SIZE) : USUAL_TILE_SIZE;
}

void verb_new_tileset(Editor *editor, const char *sprite, bool with_map) {
    int size = guess_cell_size(editor, sprite);
    workspace_begin(editor->workspace, with_map ? "New Map" : "New Tileset", NULL);
    const char *tileset = scene_add_tileset(editor->model, sprite, size);
    if (with_map) {
        add_map(editor, tileset, size);
    } else {
        editor_select(editor, ITEM_TILESET, tileset);
        shell_say(editor, "Choose each tile, and say what kind it is.");
    }
    editor_changed(editor);
}

static bool accept_tile(Editor *editor, const char *name, const void *unused G_GNUC_UNUSED,
                        Error *error) {
    const SceneItem *tileset = editor_active_tileset(editor);
    if (!tileset)
        return true;
    size_t count = tileset->tileset->tiles.count;
    workspace_begin(editor->workspace, "Add Tile", NULL);
    if (!tileset_add_tile(editor->model, tileset, name, error))
        return false;
    editor_changed(editor);
    tileset = editor_active_tileset(editor);
    if (tileset)
        editor->tile_symbol = tileset->tileset->symbols[count];
    return true;
}

void verb_add_tile(Editor *editor, const char *name) {
    Error error;
    if (!*name)
        dialog_name(editor, "Name the new tile", "_Add", "", accept_tile, NULL);
    else if (!accept_tile(editor, name, NULL, &error))
        shell_say(editor, "%s", error.message);
}

void verb_remove_tile(Editor *editor) {
    if (!editor_tile(editor))
        return;
    Error error;
    workspace_begin(editor->workspace, "Remove Tile", NULL);
    if (!tileset_remove_tile(editor->model, editor_active_tileset(editor), editor_tile(editor),
                             &error))
        shell_say(editor, "%s", error.message);
    editor_changed(editor);
}

void verb_set_tile_kind(Editor *editor, TileKind kind) {
    if (!editor_tile(editor))
        return;
    workspace_begin(editor->workspace, "Set Tile's Kind", NULL);
    tileset_set_kind(editor->model, editor_active_tileset(editor), editor_tile(editor), kind);
    editor_changed(editor);
}
