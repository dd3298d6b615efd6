#include "sam/edit/scene_edit.h"

#include "common/text.h"
#include "sam/project/document.h"

#include <string.h>

enum { LONGEST_NAME = 100, PASTE_OFFSET = 16 };

bool name_check(const char *name, Error *error) {
    if (!*name)
        return error_set(error, "It needs a name.");
    if (strlen(name) > LONGEST_NAME || !g_utf8_validate(name, -1, NULL))
        return error_set(error, "That name is too long, or is not plain text.");
    for (const char *at = name; *at; at++) {
        if (g_ascii_iscntrl(*at))
            return error_set(error, "A name must be one line, with no tabs.");
        if (strchr("[];#\",=/\\:*?<>|", *at))
            return error_set(error, "A name cannot have '%c' in it.", *at);
    }
    if (strchr(" .", *name) || strchr(" ~", name[strlen(name) - 1]) || strstr(name, "\xC2\xA0"))
        return error_set(error, "A name cannot start with a space or a dot, or end with a space.");
    return !text_same_word(name, "nothing") ||
           error_set(error, "'nothing' means no object at all. Choose another name.");
}

static bool is_taken(SceneModel *model, ItemKind kind, const char *name, TitleNames others) {
    for (size_t i = 0; i < others.count; i++)
        if (strcmp(name_fold(others.items[i], &model->arena), name_fold(name, &model->arena)) == 0)
            return true;
    return scene_model_find(model, kind, name) != NULL;
}

/* Every scene that includes this one must be able to tell the name from its own. */
static TitleNames names_around(SceneModel *model, ItemKind kind) {
    const TitleFolder *title = draft_title(model->draft);
    TitleNames names = {0};
    for (size_t i = 0; i < title->files.count && title->files.items[i].kind == ASSET_SCENE; i++) {
        g_autoptr(SceneModel) other =
            scene_model_read(model->workspace, model->draft, title->files.items[i].short_path);
        bool includes = false;
        for (size_t j = 1; j < other->files.count; j++)
            includes |= strcmp(other->files.items[j], model->file) == 0;
        const SceneList *list = &other->lists[kind];
        for (size_t j = 0; includes && j < list->count; j++)
            ARRAY_PUSH_IN(&model->arena, &names, arena_string(&model->arena, list->items[j].name));
    }
    return names;
}

static const char *fresh_name(SceneModel *model, ItemKind kind, const char *wanted,
                              TitleNames taken) {
    Error error;
    const char *name = name_check(wanted, &error) ? wanted : item_noun(kind);
    int length = (int)strlen(name);
    while (length > 1 && g_ascii_isdigit(name[length - 1]))
        length--;
    const char *fresh = arena_string(&model->arena, name);
    for (int number = 2; is_taken(model, kind, fresh, taken); number++)
        fresh = arena_format(&model->arena, "%.*s%d", length, name, number);
    return fresh;
}

void item_set(SceneModel *model, const SceneItem *item, const char *key, const char *value) {
    IniText ini = ini_text_open(model->workspace, item->file);
    ini_text_set(&ini, item->index, key, value);
    ini_text_close(&ini);
}

void item_set_number(SceneModel *model, const SceneItem *item, const char *key, double number) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    item_set(model, item, key, ini_value_number(number, text));
}

/* A list may be spread over several lines, and is then gathered on the last. */
void scene_set(SceneModel *model, const char *key, const char *value) {
    IniText ini = ini_text_open(model->workspace, model->file);
    for (size_t i = model->settings.entries.count, seen = 0; i-- > 0;)
        if (text_same_word(model->settings.entries.items[i].key, key) && seen++)
            ini_text_remove(&ini, model->settings.entries.items[i].line);
    ini_text_set_under(&ini, "scene", key, value);
    ini_text_close(&ini);
}

static void append_section(SceneModel *model, const char *text) {
    IniText ini = ini_text_open(model->workspace, model->file);
    ini_text_add_section(&ini, ini.file.sections.count, text);
    ini_text_close(&ini);
}

const char *scene_add_item(SceneModel *model, ItemKind kind, const char *wanted_name,
                           const char *lines) {
    const char *name = fresh_name(model, kind, wanted_name, names_around(model, kind));
    append_section(model, arena_format(&model->arena, "[%s %s]\n%s", item_noun(kind), name, lines));
    return name;
}

void item_move(SceneModel *model, const SceneItem *item, double right, double down) {
    if (item->kind == ITEM_PATH) {
        IniText ini = ini_text_open(model->workspace, item->file);
        path_shift_in(model, &ini, item, (float)right, (float)down);
        ini_text_close(&ini);
    }
    if (item->kind != ITEM_OBJECT)
        return;
    if (right != 0)
        item_set_number(model, item, "x", item_number(model, item, "x", 0) + right);
    if (down != 0)
        item_set_number(model, item, "y", item_number(model, item, "y", 0) + down);
    const SceneItem *path = item_path(model, item);
    if (path && !path->path.relative)
        item_move(model, path, right, down);
}

/* In the scene's order, objects first. */
static SceneItems with_carried(SceneModel *model, SceneItems items) {
    SceneItems all = {0};
    for (size_t i = 0; i < model->objects.count; i++) {
        const SceneItem *object = &model->objects.items[i];
        if (items_have(items, object) || item_is_carried_by(model, object, items))
            ARRAY_PUSH_IN(&model->arena, &all, object);
    }
    for (size_t i = 0; i < items.count; i++)
        if (items.items[i]->kind != ITEM_OBJECT)
            ARRAY_PUSH_IN(&model->arena, &all, items.items[i]);
    return all;
}

static int compare_last_first(const void *a, const void *b) {
    return (int)(*(const SceneItem *const *)b)->index - (int)(*(const SceneItem *const *)a)->index;
}

void scene_delete(SceneModel *model, SceneItems items) {
    SceneItems all = with_carried(model, items);
    for (size_t i = 0; i < model->objects.count; i++) {
        const SceneItem *object = &model->objects.items[i];
        for (ItemKind kind = ITEM_PATH; kind <= ITEM_MAP; kind++)
            if (items_have(all, item_named(model, object, kind)))
                item_set(model, object, item_noun(kind), NULL);
    }
    if (all.count)
        qsort(all.items, all.count, sizeof(SceneItem *), compare_last_first);
    for (size_t i = 0; i < all.count; i++) {
        IniText ini = ini_text_open(model->workspace, all.items[i]->file);
        ini_text_remove_section(&ini, all.items[i]->index);
        if (ini.file.sections.count == 0) /* the build refuses an empty file */
            ini_text_add_section(&ini, 0, "[scene]\n");
        ini_text_close(&ini);
    }
}

void scene_reorder(SceneModel *model, const SceneItem *object, const SceneItem *other,
                   bool in_front) {
    if (object == other)
        return;
    bool share_file = strcmp(object->file, other->file) == 0;
    double change = item_depth(model, other) - item_depth(model, object);
    if (!share_file && in_front != (object > other))
        change += in_front ? 1 : -1;
    double z = item_number(model, object, "z", 0) + change;
    if (change != 0 && z == 0)
        item_set(model, object, "z", NULL);
    else if (change != 0)
        item_set_number(model, object, "z", z);
    if (share_file) {
        IniText ini = ini_text_open(model->workspace, object->file);
        ini_text_move_section(&ini, object->index, other->index + in_front);
        ini_text_close(&ini);
    }
}

char *scene_copy(SceneModel *model, SceneItems items) {
    SceneItems all = with_carried(model, items);
    for (size_t i = 0; i < all.count; i++) {
        for (ItemKind kind = all.items[i]->kind + 1; kind < ITEM_KIND_COUNT; kind++) {
            const SceneItem *named = item_named(model, all.items[i], kind);
            if (named && !items_have(all, named))
                ARRAY_PUSH_IN(&model->arena, &all, named);
        }
    }
    GString *text = g_string_new("");
    for (size_t i = 0; i < all.count; i++) {
        IniText ini = ini_text_open(model->workspace, all.items[i]->file);
        g_autofree char *section = ini_text_copy_section(&ini, all.items[i]->index);
        g_string_append_printf(text, "\n%s", section);
        ini_text_close(&ini);
    }
    return g_string_free(text, false);
}

typedef struct {
    SceneModel *model, *copied;
    TitleNames names[ITEM_KIND_COUNT]; /* what each of the copied items is to be called */
    IniText text;
} Pasting;

static const char *name_of_copy(const Pasting *pasting, const SceneItem *item) {
    return pasting->names[item->kind].items[item - pasting->copied->lists[item->kind].items];
}

/* A copy keeps to the copy of its parent, of its path and of its map. */
static bool follow_copy(Pasting *pasting, const SceneItem *item, const char *key, ItemKind kind) {
    const SceneItem *named =
        scene_model_find(pasting->copied, kind, item_text(pasting->copied, item, key));
    if (named)
        ini_text_set(&pasting->text, item->index, key, name_of_copy(pasting, named));
    return named != NULL;
}

static void settle_object(Pasting *pasting, const SceneItem *object, bool is_set_aside) {
    ini_text_set(&pasting->text, object->index, "name", NULL);
    follow_copy(pasting, object, "path", ITEM_PATH);
    follow_copy(pasting, object, "map", ITEM_MAP);
    if (follow_copy(pasting, object, "parent", ITEM_OBJECT) || !is_set_aside)
        return;
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    for (const char *const *key = (const char *[]){"x", "y", NULL}; *key; key++)
        ini_text_set(
            &pasting->text, object->index, *key,
            ini_value_number(item_number(pasting->copied, object, *key, 0) + PASTE_OFFSET, number));
}

static void paste_item(Pasting *pasting, const SceneItem *item) {
    const char *name = name_of_copy(pasting, item);
    bool is_renamed = strcmp(name, item->name) != 0;
    /* For a tileset that came along with a map, the scene's own of that name serves instead. */
    if (item->kind == ITEM_TILESET && pasting->copied->maps.count &&
        scene_model_find(pasting->model, ITEM_TILESET, item->name))
        return;
    ini_text_rename_section(&pasting->text, item->index, name);
    if (item->kind == ITEM_OBJECT)
        settle_object(pasting, item, is_renamed);
    else if (item->kind == ITEM_PATH && is_renamed)
        path_shift_in(pasting->model, &pasting->text, item, PASTE_OFFSET, PASTE_OFFSET);
    else if (item->kind == ITEM_MAP && !item_named(pasting->model, item, ITEM_TILESET))
        follow_copy(pasting, item, "tileset", ITEM_TILESET);
    g_autofree char *section = ini_text_copy_section(&pasting->text, item->index);
    append_section(pasting->model, section);
}

static TitleNames name_copies(SceneModel *model, const SceneList *copies, ItemKind kind) {
    TitleNames taken = copies->count ? names_around(model, kind) : (TitleNames){0}, names = {0};
    for (size_t i = 0; i < copies->count; i++) {
        const char *name = fresh_name(model, kind, copies->items[i].name, taken);
        ARRAY_PUSH_IN(&model->arena, &taken, name);
        ARRAY_PUSH_IN(&model->arena, &names, name);
    }
    return names;
}

TitleNames scene_paste(SceneModel *model, const char *text) {
    g_autoptr(SceneModel) copied = scene_model_of_text(text);
    Pasting pasting = {model, copied, .text = ini_text_from(text)};
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++)
        pasting.names[kind] = name_copies(model, &copied->lists[kind], kind);
    for (int kind = ITEM_KIND_COUNT; kind-- > 0;)
        for (size_t i = 0; i < copied->lists[kind].count; i++)
            paste_item(&pasting, &copied->lists[kind].items[i]);
    ini_text_close(&pasting.text);
    return pasting.names[ITEM_OBJECT];
}
