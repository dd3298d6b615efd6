#include "sam/edit/scene_model.h"

#include "common/text.h"
#include "sam/edit/plain_text.h"
#include "sam/project/path_document.h"

#include <string.h>

enum { MOST_PARENTS = 32 };

const char *item_noun(ItemKind kind) {
    static const char *const nouns[ITEM_KIND_COUNT] = {"object", "path", "map", "tileset"};
    return nouns[kind];
}

static void read_file(SceneModel *model, const char *file);

static void read_settings(SceneModel *model, const IniSection *section, bool is_own) {
    Arena *arena = &model->arena;
    for (size_t i = 0; i < section->entries.count; i++) {
        const IniEntry *entry = &section->entries.items[i];
        if (is_own)
            ARRAY_PUSH_IN(arena, &model->settings.entries, *entry);
        if (is_own && text_same_word(entry->key, "background"))
            model->background = value_name(entry->value, arena);
        if (!text_same_word(entry->key, "include"))
            continue;
        TitleNames names = value_items(entry->value, arena);
        for (size_t j = 0; j < names.count; j++) {
            const TitleFile *included =
                draft_find(model->draft, ASSET_SCENE, value_text(names.items[j], arena));
            if (included)
                read_file(model, included->short_path);
        }
    }
}

static void read_item(SceneModel *model, SceneItem item) {
    Arena *arena = &model->arena;
    const char *heading = item.section->name;
    size_t length = strcspn(heading, " \t");
    const char *word = arena_copy(arena, heading, length);
    while (!text_same_word(word, item_noun(item.kind)))
        if (++item.kind == ITEM_KIND_COUNT)
            return;
    const IniEntry *name = item.kind == ITEM_OBJECT ? ini_section_find(item.section, "name") : NULL;
    item.name =
        value_text(name ? name->value : heading + length + strspn(heading + length, " \t"), arena);
    item.folded = name_fold(item.name, arena);
    Problems problems = {.arena = arena};
    if (item.kind == ITEM_PATH) {
        item.path = path_document_read(item.file, item.section, item.name, &problems).path;
        if (problems.error_count)
            item.path.key_count = 0;
    } else if (item.kind == ITEM_TILESET) {
        TilesetDocument *tileset = ARENA_NEW(arena, TilesetDocument, 1);
        *tileset = tileset_document_read(item.file, item.section, item.name, &problems);
        item.tileset = tileset;
    }
    ARRAY_PUSH_IN(arena, &model->lists[item.kind], item);
}

static void compile_map(SceneModel *model, SceneItem *map) {
    const SceneItem *tileset = item_named(model, map, ITEM_TILESET);
    if (!tileset)
        return;
    Problems problems = {.arena = &model->arena};
    MapDocument document = map_document_read(map->file, map->section, map->name, &problems);
    map->tileset = tileset->tileset;
    map->map = map_document_compile(&document, map->tileset, &problems);
}

static void read_text(SceneModel *model, const char *file, const char *text) {
    bool is_own = model->files.count == 0;
    file = arena_string(&model->arena, file);
    ARRAY_PUSH_IN(&model->arena, &model->files, file);
    IniFile ini;
    ini_parse_for_editing(&ini, text_after_mark(text), &model->arena);
    for (size_t i = 0; i < ini.sections.count; i++) {
        const IniSection *section = &ini.sections.items[i];
        if (text_same_word(section->name, "scene") && model->draft)
            read_settings(model, section, is_own);
        else
            read_item(
                model,
                (SceneItem){.is_included = !is_own, .file = file, .index = i, .section = section});
    }
}

static void read_file(SceneModel *model, const char *file) {
    for (size_t i = 0; i < model->files.count; i++)
        if (strcmp(model->files.items[i], file) == 0)
            return;
    read_text(model, file, workspace_text(model->workspace, file));
}

SceneModel *scene_model_of_text(const char *text) {
    SceneModel *model = g_new0(SceneModel, 1);
    read_text(model, "", text);
    return model;
}

static int compare_depths(const void *first, const void *second, void *model) {
    double a = item_depth(model, *(const SceneItem *const *)first);
    double b = item_depth(model, *(const SceneItem *const *)second);
    return (a > b) - (a < b);
}

SceneModel *scene_model_read(Workspace *workspace, Draft *draft, const char *file) {
    SceneModel *model = g_new(SceneModel, 1);
    *model = (SceneModel){.workspace = workspace, .draft = draft, .background = ""};
    model->file = arena_string(&model->arena, file);
    read_file(model, file);
    for (size_t i = 0; i < model->maps.count; i++)
        compile_map(model, &model->maps.items[i]);
    for (size_t i = 0; i < model->objects.count; i++)
        ARRAY_PUSH_IN(&model->arena, &model->painted, &model->objects.items[i]);
    if (model->painted.count) /* GLib's sort keeps the order of equals */
        g_qsort_with_data(model->painted.items, (int)model->painted.count, sizeof(SceneItem *),
                          compare_depths, model);
    return model;
}

void scene_model_free(SceneModel *model) {
    arena_free(&model->arena);
    g_free(model);
}

const SceneItem *scene_model_find(const SceneModel *model, ItemKind kind, const char *name) {
    char folded[NAME_SIZE];
    if (!name || !text_fold_name(name, folded))
        return NULL;
    const SceneList *list = &model->lists[kind];
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i].folded, folded) == 0)
            return &list->items[i];
    return NULL;
}

static bool is_written_around(const SceneItem *item, const char *file, int line) {
    const IniSection *section = item->section;
    size_t count = section->entries.count;
    return strcmp(item->file, file) == 0 && line >= section->line &&
           line <= (count ? section->entries.items[count - 1].line : section->line);
}

const SceneItem *scene_model_at_line(const SceneModel *model, const char *file, int line) {
    for (const SceneList *list = model->lists; list < model->lists + ITEM_KIND_COUNT; list++)
        for (size_t i = 0; i < list->count; i++)
            if (is_written_around(&list->items[i], file, line))
                return &list->items[i];
    return NULL;
}

const char *item_text(SceneModel *model, const SceneItem *item, const char *key) {
    const IniEntry *entry = ini_section_find(item->section, key);
    return entry ? value_text(entry->value, &model->arena) : NULL;
}

double item_number(SceneModel *model, const SceneItem *item, const char *key, double otherwise) {
    const char *text = item_text(model, item, key);
    double number;
    return text && text_to_number(text, &number) ? number : otherwise;
}

static const SceneItem *item_parent(SceneModel *model, const SceneItem *object) {
    return scene_model_find(model, ITEM_OBJECT, item_text(model, object, "parent"));
}

const SceneItem *item_named(SceneModel *model, const SceneItem *item, ItemKind kind) {
    return scene_model_find(model, kind, item_text(model, item, item_noun(kind)));
}

const SceneItem *item_path(SceneModel *model, const SceneItem *object) {
    const SceneItem *path = item_named(model, object, ITEM_PATH);
    return path && path->path.key_count ? path : NULL;
}

const SceneItem *item_map(SceneModel *model, const SceneItem *object) {
    const SceneItem *map = item_named(model, object, ITEM_MAP);
    return map && map->map.cells ? map : NULL;
}

bool items_have(SceneItems items, const SceneItem *item) {
    for (size_t i = 0; i < items.count; i++)
        if (items.items[i] == item)
            return true;
    return false;
}

bool item_is_carried_by(SceneModel *model, const SceneItem *object, SceneItems others) {
    for (int i = 0; i < MOST_PARENTS && (object = item_parent(model, object)); i++)
        if (items_have(others, object))
            return true;
    return false;
}

double item_depth(SceneModel *model, const SceneItem *object) {
    double depth = 0;
    for (int i = 0; i < MOST_PARENTS && object; i++, object = item_parent(model, object))
        depth += item_number(model, object, "z", 0);
    return depth;
}
