#include "sam/editor/inspector.h"

#include "common/text.h"
#include "sam/editor/verbs.h"
#include "sam/project/scene_document.h"

#include <string.h>

/* A field that is in no group is in the last, so a new row of the field table shows by itself. */
static const struct {
    const char *name, *fields;
} groups[] = {
    {"Picture", "sprite animation visible"},         {"Place", "x y z scale angle flip"},
    {"Touch", "width height touchable draggable"},   {"Words", "text font fontSize textColour"},
    {"Movement", "path vx vy gravity solid bounce"}, {"More", ""},
};

bool group_is_prominent(const char *group) {
    for (size_t i = 2; i < COUNT_OF(groups); i++)
        if (strcmp(group, groups[i].name) == 0)
            return false;
    return true;
}

/* "fontSize" is "Font size". */
static const char *label_of(const char *name, Arena *arena) {
    g_autoptr(GString) label = g_string_new("");
    for (const char *at = name; *at; at++) {
        if (at > name && g_ascii_isupper(*at) && g_ascii_islower(at[-1]))
            g_string_append_printf(label, " %c", g_ascii_tolower(*at));
        else
            g_string_append_c(label, at == name ? g_ascii_toupper(*at) : *at);
    }
    return arena_string(arena, label->str);
}

static const char *value_as_text(Value value, bool is_colour, Arena *arena) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    switch (value.kind) {
    case VALUE_NUMBER:
        return is_colour ? arena_format(arena, "#%06X", (unsigned)value.number)
                         : arena_string(arena, ini_value_number(value.number, number));
    case VALUE_BOOLEAN: return value.boolean ? "true" : "false";
    case VALUE_STRING: return arena_string(arena, value.string);
    default: return "";
    }
}

static Form form_of(ValueKind kind) {
    static const Form forms[] = {[VALUE_NUMBER] = AS_NUMBER,
                                 [VALUE_BOOLEAN] = AS_FLAG,
                                 [VALUE_STRING] = AS_TEXT,
                                 [VALUE_OBJECT] = AS_CHOICE,
                                 [VALUE_LIST] = AS_LIST};
    return forms[kind];
}

static Setting field_setting(Editor *editor, const SceneItem *object, FieldId id,
                             const char *group) {
    const Field *field = &object_fields[id];
    Arena *arena = &editor->model->arena;
    bool is_colour = field->access == ACCESS_COLOUR;
    Setting setting = {group,       label_of(field->name, arena),
                       field->name, field->doc,
                       IN_ITEM,     is_colour ? AS_COLOUR : form_of(field->kind),
                       .usual = ""};
    if (editor->view_is_ready)
        setting.usual = value_as_text(
            stage_view_field(editor->view, editor_index_of(editor->model, object), id), is_colour,
            arena);
    if (field->names != ASSET_NONE || id == FIELD_TEXTURE || field->kind == VALUE_OBJECT) {
        setting.form = AS_CHOICE;
        setting.offer = field->names          ? OFFER_ASSETS
                        : id == FIELD_TEXTURE ? OFFER_WORDS
                                              : OFFER_OBJECTS;
        setting.names = field->names;
        setting.words = id == FIELD_TEXTURE ? &TEXTURES(TEXTURE_WORD)[1] : NULL;
    }
    return setting;
}

static size_t group_of(const Field *field) {
    size_t group = 0;
    while (group + 1 < COUNT_OF(groups) && text_find_word(groups[group].fields, field->name) < 0)
        group++;
    return group;
}

static void add_properties(Editor *editor, const SceneItem *object, SettingList *list) {
    Arena *arena = &editor->model->arena;
    const char *script = item_text(editor->model, object, "script");
    script = script ? name_fold(script, arena) : "";
    SceneItems selected = editor_selected(editor, editor->model);
    for (size_t i = 0; i < selected.count; i++) {
        const char *other = item_text(editor->model, selected.items[i], "script");
        if (!other || strcmp(name_fold(other, arena), script) != 0)
            return;
    }
    for (size_t i = 0; editor->survey && i < editor->survey->properties.count; i++) {
        const SurveyProperty *property = &editor->survey->properties.items[i];
        if (strcmp(property->script, script) != 0 || property->kind == VALUE_NONE)
            continue;
        ValueKind kind = property->kind == VALUE_LIST ? property->item_kind : property->kind;
        ARRAY_PUSH_IN(arena, list,
                      (Setting){"", label_of(property->name, arena),
                                arena_format(arena, PROPERTY_PREFIX "%s", property->name),
                                *property->doc ? property->doc : "A PROPERTY of the script.",
                                IN_ITEM, form_of(property->kind),
                                kind == VALUE_OBJECT   ? OFFER_OBJECTS
                                : kind == VALUE_STRING ? OFFER_ANY_ASSET
                                                       : OFFER_NOTHING,
                                .words = property->wanted_script,
                                .usual = value_text(property->first_value, arena)});
    }
}

static void add_object_settings(Editor *editor, const SceneItem *object, SettingList *list) {
    Arena *arena = &editor->model->arena;
    ARRAY_PUSH_IN(arena, list,
                  (Setting){"", "_Script", "script", "What it does.", IN_SCRIPT, AS_CHOICE,
                            OFFER_ASSETS, ASSET_SCRIPT, .usual = ""});
    add_properties(editor, object, list);
    for (size_t group = 0; group < COUNT_OF(groups); group++)
        for (FieldId id = 0; id < FIELD_COUNT; id++)
            if (object_fields[id].access != ACCESS_READ_ONLY &&
                group_of(&object_fields[id]) == group)
                ARRAY_PUSH_IN(arena, list, field_setting(editor, object, id, groups[group].name));
}

static void add_all(SettingList *list, const Setting *settings, size_t count, Arena *arena) {
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH_IN(arena, list, settings[i]);
}

static const Setting name_setting = {
    "",      "Name",  "name",      "Renaming it changes everything that uses it.",
    IN_NAME, AS_TEXT, .usual = "", .is_required = true};

static const Setting path_settings[] = {
    {"Whole path", "Curved", "curved",
     "A smooth curve through the keys, instead of straight lines.", IN_PATH, AS_FLAG,
     .usual = "false"},
    {"Whole path", "Relative", "relative", "Shifted to begin wherever the object is.", IN_PATH,
     AS_FLAG, .usual = "false"},
};

static const Setting key_settings[] = {
    {"", "Seconds", "seconds", "When the object gets here.", IN_PATH_KEY, AS_NUMBER, .usual = "",
     .is_required = true},
    {"", "X", "x", "From the left.", IN_PATH_KEY, AS_NUMBER, .usual = "", .is_required = true},
    {"", "Y", "y", "From the top.", IN_PATH_KEY, AS_NUMBER, .usual = "", .is_required = true},
    {"", "Easing", "easing", "How it speeds up and slows down on the way here.", IN_PATH_KEY,
     AS_CHOICE, OFFER_WORDS, .words = EASING_CHOICES, .usual = "", .is_required = true},
};

static const Setting scene_settings[] = {
    {"", "Background", "background", "The picture behind everything. A wide one scrolls.", IN_SCENE,
     AS_CHOICE, OFFER_ASSETS, ASSET_BACKGROUND, .usual = ""},
    {"", "Includes", "include",
     "Other scenes whose objects show here too, such as a host or a home button.", IN_SCENE,
     AS_LIST, OFFER_ASSETS, ASSET_SCENE, .usual = ""},
    {"", "Also uses", "uses", "Assets whose names a script works out. * stands for any letters.",
     IN_SCENE, AS_LIST, OFFER_ANY_ASSET, .usual = ""},
    {"Whole title", "Name", "name", "The name on the game's window.", IN_TITLE, AS_TEXT,
     .usual = "", .is_required = true},
    {"Whole title", "First scene", "start", "Where the game begins.", IN_TITLE, AS_CHOICE,
     OFFER_ASSETS, ASSET_SCENE, .usual = "", .is_required = true},
    {"Whole title", "Intro", "intro", "A movie to open with.", IN_TITLE, AS_CHOICE, OFFER_ASSETS,
     ASSET_MOVIE, .usual = ""},
    {"Whole title", "Outro", "outro", "A movie to close with.", IN_TITLE, AS_CHOICE, OFFER_ASSETS,
     ASSET_MOVIE, .usual = ""},
    {"Whole title", "Stage", "stage", "The size of the game's picture.", IN_TITLE, AS_TEXT,
     .usual = "640x480"},
};

SettingList inspector_settings(Editor *editor) {
    Arena *arena = &editor->model->arena;
    SceneItems selected = editor_selected(editor, editor->model);
    SettingList list = {0};
    bool has_key = editor->selection.key >= 0 && editor_active_path(editor);
    if (has_key)
        add_all(&list, key_settings, COUNT_OF(key_settings), arena);
    else if (selected.count == 1)
        add_all(&list, &name_setting, 1, arena);
    if (selected.count == 0)
        add_all(&list, scene_settings, COUNT_OF(scene_settings), arena);
    else if (has_key || selected.items[0]->is_path)
        add_all(&list, path_settings, COUNT_OF(path_settings), arena);
    else
        add_object_settings(editor, selected.items[0], &list);
    return list;
}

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
    return value_as_text(part ? value_number(*part) : value_string(easings[key.easing]), false,
                         &editor->model->arena);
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

/* The items whose sections hold a setting. */
static SceneItems owners_of(Editor *editor, const Setting *setting) {
    SceneItems items = editor_selected(editor, editor->model);
    if (setting->home == IN_PATH && editor_active_path(editor))
        items.items[0] = editor_active_path(editor);
    return items;
}

const char *inspector_read(Editor *editor, const Setting *setting) {
    SceneItems selected = owners_of(editor, setting);
    const char *value;
    switch (setting->home) {
    case IN_PATH_KEY: return read_key(editor, setting);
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
    if (setting->home == IN_SCENE) {
        scene_set(model, setting->key, value);
    } else if (setting->home == IN_SCRIPT) {
        selection_set_script(editor, value ? value_text(value, &model->arena) : NULL);
    } else if (setting->home == IN_TITLE) {
        IniText ini = ini_text_open(editor->workspace, draft_settings_path(editor->draft));
        ini_text_set_under(&ini, "title", setting->key, value);
        ini_text_close(&ini);
    }
    for (size_t i = 0; (setting->home == IN_ITEM || setting->home == IN_PATH) && i < selected.count;
         i++) {
        if (setting->names == ASSET_SPRITE) /* the new sprite may have no such animation */
            item_set(model, selected.items[i], "animation", NULL);
        item_set(model, selected.items[i], setting->key, value);
    }
    return true;
}

static void offer_assets(Editor *editor, AssetKind kind, bool says_kind, Choices *choices) {
    SceneModel *model = editor->model;
    const TitleFolder *title = draft_title(editor->draft);
    SceneItems selected = editor_selected(editor, model);
    const char *sprite = selected.count ? item_text(model, selected.items[0], "sprite") : NULL;
    const char *start =
        kind != ASSET_ANIMATION
            ? ""
            : arena_format(&model->arena, "%s/", name_fold(sprite ? sprite : "", &model->arena));
    for (size_t i = 0; kind == ASSET_PATH && i < model->paths.count; i++)
        ARRAY_PUSH_IN(&model->arena, choices, (Choice){.name = model->paths.items[i].name});
    for (size_t i = 0; i < title->files.count; i++) {
        const TitleFile *file = &title->files.items[i];
        if (file->kind != kind || !g_str_has_prefix(file->name, start) ||
            (i && file[-1].kind == kind && strcmp(file[-1].name, file->name) == 0))
            continue;
        bool has_picture = kind == ASSET_SPRITE || kind == ASSET_BACKGROUND;
        ARRAY_PUSH_IN(
            &model->arena, choices,
            (Choice){has_picture && !says_kind ? kind : ASSET_NONE, file->name + strlen(start),
                     says_kind
                         ? arena_format(&model->arena, "%s (%s)", file->name, asset_kind_noun(kind))
                         : NULL});
    }
}

static void offer_objects(Editor *editor, const Setting *setting, Choices *choices) {
    SceneModel *model = editor->model;
    SceneItems selected = editor_selected(editor, model);
    for (size_t i = 0; i < model->objects.count; i++) {
        const SceneItem *object = &model->objects.items[i];
        const char *script = item_text(model, object, "script");
        bool would_circle =
            strcmp(setting->key, "parent") == 0 &&
            (items_have(selected, object) || item_is_carried_by(model, object, selected));
        if (!would_circle && (!setting->words || (script && strcmp(name_fold(script, &model->arena),
                                                                   setting->words) == 0)))
            ARRAY_PUSH_IN(&model->arena, choices, (Choice){.name = object->name});
    }
}

Choices inspector_choices(Editor *editor, const Setting *setting) {
    static const AssetKind nameable[] = {ASSET_SCENE, ASSET_SOUND,  ASSET_SONG,       ASSET_EFFECT,
                                         ASSET_MOVIE, ASSET_SPRITE, ASSET_BACKGROUND, ASSET_LINE};
    Arena *arena = &editor->model->arena;
    Choices choices = {0};
    if (setting->home == IN_SCRIPT)
        ARRAY_PUSH_IN(arena, &choices, (Choice){ASSET_NONE, "", "New script…"});
    if (setting->offer == OFFER_ASSETS)
        offer_assets(editor, setting->names, false, &choices);
    for (size_t i = 0; setting->offer == OFFER_ANY_ASSET && i < COUNT_OF(nameable); i++)
        offer_assets(editor, nameable[i], true, &choices);
    if (setting->offer == OFFER_OBJECTS)
        offer_objects(editor, setting, &choices);
    g_auto(GStrv) words = g_strsplit(setting->offer == OFFER_WORDS ? setting->words : "", " ", -1);
    for (char **word = words; *word; word++)
        ARRAY_PUSH_IN(arena, &choices, (Choice){.name = arena_string(arena, *word)});
    return choices;
}
