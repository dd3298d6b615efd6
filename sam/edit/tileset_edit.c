#include "sam/edit/map_edit.h"

#include "sam/edit/scene_edit.h"

#include <string.h>

TitleNames sprite_animations(SceneModel *model, const char *sprite) {
    Arena *arena = &model->arena;
    const char *start = arena_format(arena, "%s/", name_fold(sprite, arena));
    const TitleFolder *title = draft_title(model->draft);
    TitleNames names = {0};
    for (size_t i = 0; i < title->files.count; i++) {
        const TitleFile *file = &title->files.items[i];
        if (file->kind == ASSET_ANIMATION && g_str_has_prefix(file->name, start))
            ARRAY_PUSH_IN(arena, &names, arena_string(arena, file->name + strlen(start)));
    }
    title_names_sort(&names);
    return names;
}

/* A letter of the tile's name if one is free, so that the rows can be read. 0 if there is none. */
static char free_symbol(const char *name, const char *taken) {
    g_autoptr(GString) choices = g_string_new("");
    for (const char *at = name; *at; at++)
        if (g_ascii_isalnum(*at))
            g_string_append_c(choices, *at);
    g_string_append(choices, G_CSET_a_2_z G_CSET_DIGITS "+*@%&$!?~^<>(){}/|-_,'`\\");
    for (size_t i = 0; i < choices->len; i++) {
        char symbol = g_ascii_tolower(choices->str[i]);
        if (tile_symbol_is_valid(symbol) && !strchr(taken, symbol))
            return symbol;
    }
    return 0;
}

const char *scene_add_tileset(SceneModel *model, const char *sprite, int cell_size) {
    TitleNames animations = sprite_animations(model, sprite);
    g_autofree char *value = ini_value_quoted(sprite, false);
    g_autoptr(GString) lines = g_string_new(""), taken = g_string_new("");
    if (*sprite)
        g_string_printf(lines, "sprite = %s\n", value);
    g_string_append_printf(lines, "size = %d\n", cell_size);
    for (size_t i = 0; i < animations.count; i++) {
        char symbol = free_symbol(animations.items[i], taken->str);
        if (!symbol)
            break;
        g_autofree char *name = ini_value_quoted(animations.items[i], true);
        g_string_append_printf(lines, "%c = %s\n", symbol, name);
        g_string_append_c(taken, symbol);
    }
    return scene_add_item(model, ITEM_TILESET, sprite, lines->str);
}

bool tileset_has_tile(const SceneItem *tileset, const char *name) {
    for (size_t i = 0; i < tileset->tileset->tiles.count; i++)
        if (strcmp(tileset->tileset->tiles.items[i].name, name) == 0)
            return true;
    return false;
}

bool tileset_add_tile(SceneModel *model, const SceneItem *tileset, const char *name, Error *error) {
    if (!name_check(name, error))
        return false;
    if (tileset_has_tile(tileset, name_fold(name, &model->arena)))
        return error_set(error, "There is already a tile '%s'.", name);
    /* A line with a mistake in it makes no tile, but has its symbol. */
    g_autoptr(GString) taken = g_string_new("");
    for (size_t i = 0; i < tileset->section->entries.count; i++)
        if (!tileset->section->entries.items[i].key[1])
            g_string_append_c(taken, g_ascii_tolower(*tileset->section->entries.items[i].key));
    char key[] = {free_symbol(name, taken->str), 0};
    if (!*key)
        return error_set(error,
                         "This tileset has used every symbol. Start another, on another map.");
    item_set(model, tileset, key, name);
    return true;
}

void tileset_set_kind(SceneModel *model, const SceneItem *tileset, int tile, TileKind kind) {
    g_auto(GStrv) kinds = g_strsplit(TILE_KIND_CHOICES, " ", -1);
    char key[] = {tileset->tileset->symbols[tile - 1], 0};
    const char *name =
        value_items(ini_section_find(tileset->section, key)->value, &model->arena).items[0];
    item_set(model, tileset, key,
             kind == TILE_FLOOR ? name : arena_format(&model->arena, "%s, %s", name, kinds[kind]));
}

static bool check_unused_in(SceneModel *scene, const SceneItem *tileset, int tile, Error *error) {
    for (size_t i = 0; i < scene->maps.count; i++) {
        const SceneItem *map = &scene->maps.items[i], *its = item_named(scene, map, ITEM_TILESET);
        if (its && its->index == tileset->index && strcmp(its->file, tileset->file) == 0 &&
            memchr(map->map.cells, tile, (size_t)map->map.columns * (size_t)map->map.rows))
            return error_set(error, "The map '%s' in %s has this tile. Erase it there first.",
                             map->name, map->file);
    }
    return true;
}

bool tileset_remove_tile(SceneModel *model, const SceneItem *tileset, int tile, Error *error) {
    if (draft_share_of(model->draft, tileset->file))
        return error_set(error, "This tileset is in %s, and other titles' maps may have the tile.",
                         tileset->file);
    const TitleFolder *title = draft_title(model->draft);
    for (size_t i = 0; i < title->files.count && title->files.items[i].kind == ASSET_SCENE; i++) {
        g_autoptr(SceneModel) scene =
            scene_model_read(model->workspace, model->draft, title->files.items[i].short_path);
        if (!check_unused_in(scene, tileset, tile, error))
            return false;
    }
    item_set(model, tileset, (char[]){tileset->tileset->symbols[tile - 1], 0}, NULL);
    return true;
}
