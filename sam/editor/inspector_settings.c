#include "sam/editor/inspector.h"

#include "common/text.h"

#include "sam/project/scene_document.h"

#include <string.h>

/* A field that is in no group is in the last, so a new row of the field table shows by itself. */
static const struct {
    const char *name, *fields;
} groups[] = {
    {"Picture", "sprite animation visible"},
    {"Place", "x y z scale angle flip"},
    {"Touch", "width height touchable draggable"},
    {"Words", "text font fontSize textColour"},
    {"Movement", "path vx vy gravity solid bounce"},
    {"Body", "mass forceX forceY friction damping agility oneWay ghost"},
    {"Senses", "facing viewAngle viewRange viewAlpha viewTint opaque hearing"},
    {"More", ""},
};

bool group_is_prominent(const char *group) {
    for (size_t i = 2; i < COUNT_OF(groups); i++)
        if (strcmp(group, groups[i].name) == 0)
            return false;
    return true;
}

const char *inspector_label(const char *name, Arena *arena) {
    g_autoptr(GString) label = g_string_new("");
    for (const char *at = name; *at; at++) {
        if (at > name && g_ascii_isupper(*at) && g_ascii_islower(at[-1]))
            g_string_append_printf(label, " %c", g_ascii_tolower(*at));
        else
            g_string_append_c(label, at == name ? g_ascii_toupper(*at) : *at);
    }
    return arena_string(arena, label->str);
}

const char *inspector_value_text(Value value, bool is_colour, Arena *arena) {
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
    Setting setting = {
        group,   inspector_label(field->name, arena),          field->name, field->doc,
        IN_ITEM, is_colour ? AS_COLOUR : form_of(field->kind), .usual = ""};
    if (editor->view_is_ready)
        setting.usual = inspector_value_text(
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
    while (group + 1 < COUNT_OF(groups) && !text_has_word(groups[group].fields, field->name))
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
                      (Setting){"", inspector_label(property->name, arena),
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

#define MAP_GROUP "Tile map"

static const Setting map_settings[] = {
    {MAP_GROUP, "Tileset", "tileset", "The tiles that its rows' symbols stand for.", IN_MAP,
     AS_CHOICE, OFFER_TILESETS, .usual = "", .is_required = true},
    {MAP_GROUP, "_Columns", "columns",
     "Cells across. They come and go on the right, when you press Enter.", IN_MAP_SIZE, AS_NUMBER,
     .usual = "", .is_required = true},
    {MAP_GROUP, "_Rows", "rows",
     "Cells down. They come and go at the bottom, when you press Enter.", IN_MAP_SIZE, AS_NUMBER,
     .usual = "", .is_required = true},
};

static const Setting tileset_settings[] = {
    {MAP_GROUP, "Pictures", "sprite",
     "The tileset's sprite. Each tile shows the animation of its own name.", IN_TILESET, AS_CHOICE,
     OFFER_ASSETS, ASSET_SPRITE, .usual = ""},
    {MAP_GROUP, "Cell size", "size",
     "The side of a cell in pixels, in every map that has this tileset.", IN_TILESET, AS_NUMBER,
     .usual = "40"},
};

static void add_map_settings(Editor *editor, SettingList *list) {
    Arena *arena = &editor->model->arena;
    /* A map whose tileset is missing has no size, but can be given another. */
    if (editor->selection.kind != ITEM_TILESET && inspector_map(editor))
        add_all(list, map_settings, editor_active_map(editor) ? COUNT_OF(map_settings) : 1, arena);
    if (editor_active_tileset(editor))
        add_all(list, tileset_settings, COUNT_OF(tileset_settings), arena);
}

static void add_object_settings(Editor *editor, const SceneItem *object, SettingList *list) {
    Arena *arena = &editor->model->arena;
    ARRAY_PUSH_IN(arena, list,
                  (Setting){"", "_Script", "script", "What it does.", IN_SCRIPT, AS_CHOICE,
                            OFFER_ASSETS, ASSET_SCRIPT, .usual = ""});
    add_properties(editor, object, list);
    bool has_map = item_text(editor->model, object, "map");
    if (has_map)
        ARRAY_PUSH_IN(arena, list, field_setting(editor, object, FIELD_MAP, MAP_GROUP));
    add_map_settings(editor, list);
    for (size_t group = 0; group < COUNT_OF(groups); group++)
        for (FieldId id = 0; id < FIELD_COUNT; id++)
            if (object_fields[id].access != ACCESS_READ_ONLY && (id != FIELD_MAP || !has_map) &&
                group_of(&object_fields[id]) == group)
                ARRAY_PUSH_IN(arena, list, field_setting(editor, object, id, groups[group].name));
}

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
    else if (has_key || selected.items[0]->kind == ITEM_PATH)
        add_all(&list, path_settings, COUNT_OF(path_settings), arena);
    else if (selected.items[0]->kind != ITEM_OBJECT)
        add_map_settings(editor, &list);
    else
        add_object_settings(editor, selected.items[0], &list);
    return list;
}
