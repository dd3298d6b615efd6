#include "sam/editor/inspector.h"

#include <string.h>

static void offer_items(SceneModel *model, ItemKind kind, Choices *choices) {
    for (size_t i = 0; i < model->lists[kind].count; i++)
        ARRAY_PUSH_IN(&model->arena, choices, (Choice){.name = model->lists[kind].items[i].name});
}

static void offer_assets(Editor *editor, AssetKind kind, bool says_kind, Choices *choices) {
    SceneModel *model = editor->model;
    const TitleFolder *title = draft_title(editor->draft);
    SceneItems selected = editor_selected(editor, model);
    const char *sprite = selected.count ? item_text(model, selected.items[0], "sprite") : NULL;
    TitleNames animations =
        kind == ASSET_ANIMATION && sprite ? sprite_animations(model, sprite) : (TitleNames){0};
    for (size_t i = 0; i < animations.count; i++)
        ARRAY_PUSH_IN(&model->arena, choices, (Choice){.name = animations.items[i]});
    if (asset_kind_is_in_scene(kind))
        offer_items(model, kind == ASSET_PATH ? ITEM_PATH : ITEM_MAP, choices);
    for (size_t i = 0; kind != ASSET_ANIMATION && i < title->files.count; i++) {
        const TitleFile *file = &title->files.items[i];
        if (file->kind != kind ||
            (i && file[-1].kind == kind && strcmp(file[-1].name, file->name) == 0))
            continue;
        bool has_picture = kind == ASSET_SPRITE || kind == ASSET_BACKGROUND;
        ARRAY_PUSH_IN(&model->arena, choices,
                      (Choice){has_picture && !says_kind ? kind : ASSET_NONE, file->name,
                               .label = says_kind ? arena_format(&model->arena, "%s (%s)",
                                                                 file->name, asset_kind_noun(kind))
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
        ARRAY_PUSH_IN(arena, &choices, (Choice){.name = "", .label = "New script…"});
    if (setting->offer == OFFER_ASSETS)
        offer_assets(editor, setting->names, false, &choices);
    for (size_t i = 0; setting->offer == OFFER_ANY_ASSET && i < COUNT_OF(nameable); i++)
        offer_assets(editor, nameable[i], true, &choices);
    if (setting->offer == OFFER_TILESETS)
        offer_items(editor->model, ITEM_TILESET, &choices);
    if (setting->offer == OFFER_OBJECTS)
        offer_objects(editor, setting, &choices);
    g_auto(GStrv) words = g_strsplit(setting->offer == OFFER_WORDS ? setting->words : "", " ", -1);
    for (char **word = words; *word; word++)
        ARRAY_PUSH_IN(arena, &choices, (Choice){.name = arena_string(arena, *word)});
    return choices;
}
