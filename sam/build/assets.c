/* The title's entries, and finding them by name. */
#include "sam/build/state.h"

#include "common/folder.h"
#include "common/language.h"
#include "common/pak_format.h"
#include "common/text.h"

#include <string.h>

static int compare_assets(const void *a, const void *b) {
    return pak_entry_compare(&((const Asset *)a)->entry, &((const Asset *)b)->entry);
}

static void add_asset(Build *build, const TitleFile *file) {
    Asset asset = {.entry = {.kind = file->kind, .name = file->name, .language = file->language},
                   .file = file};
    ARRAY_PUSH_IN(&build->arena, &build->assets, asset);
}

void assets_list(Build *build) {
    const TitleFolder *folder = &build->project.folder;
    for (size_t i = 0; i < folder->files.count; i++) {
        const TitleFile *file = &folder->files.items[i];
        if (file->kind != ASSET_SPRITE && file->kind != ASSET_SCRIPT && file->kind != ASSET_TEXT)
            add_asset(build, file);
    }
    for (size_t i = 0; i < build->project.texts.count; i++) {
        add_asset(build, build->project.texts.items[i].file);
        build->assets.items[build->assets.count - 1].entry.name = "text";
    }
    build->standard_font = converter_standard_font(&build->arena);
    add_asset(build, &build->standard_font);
    Asset program = {.entry = {.kind = ASSET_SCRIPT, .name = "program", .language = ""}};
    ARRAY_PUSH_IN(&build->arena, &build->assets, program);
    qsort(build->assets.items, build->assets.count, sizeof(Asset), compare_assets);
}

static void add_markers(Build *build, TitleNames *names, const Asset *asset) {
    Bytes markers = asset->cached.markers;
    for (size_t at = 0; at < markers.size; at += strlen((const char *)markers.data + at) + 1)
        ARRAY_PUSH_IN(&build->arena, names, (const char *)markers.data + at);
}

static void add_text_ids(Build *build, const TextDocument *text) {
    build->names_are_partial[ASSET_TEXT] |= text->is_broken;
    build->names_are_partial[ASSET_LINE] |= text->is_broken;
    for (size_t i = 0; i < text->entries.count; i++) {
        ARRAY_PUSH_IN(&build->arena, &build->names[ASSET_TEXT], text->entries.items[i].id);
        ARRAY_PUSH_IN(&build->arena, &build->names[ASSET_LINE], text->entries.items[i].id);
    }
}

void assets_name(Build *build) {
    const Project *project = &build->project;
    for (size_t i = 0; i < build->assets.count; i++) {
        const Asset *asset = &build->assets.items[i];
        add_markers(build, &build->names[ASSET_MARKER], asset);
        build->names_are_partial[ASSET_MARKER] |=
            asset->entry.kind == ASSET_ANIMATION && !asset->cached.path;
    }
    for (size_t i = 0; i < project->texts.count; i++)
        add_text_ids(build, &project->texts.items[i]);
    for (size_t i = 0; i < project->scenes.count; i++) {
        const SceneDocument *scene = &project->scenes.items[i];
        for (size_t j = 0; j < scene->paths.count; j++)
            ARRAY_PUSH_IN(&build->arena, &build->names[ASSET_PATH],
                          scene->paths.items[j].path.name);
        for (size_t j = 0; j < scene->maps.count; j++)
            ARRAY_PUSH_IN(&build->arena, &build->names[ASSET_MAP], scene->maps.items[j].name);
    }
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        const TitleNames *names = &project->folder.names[kind];
        for (size_t i = 0; i < names->count; i++)
            ARRAY_PUSH_IN(&build->arena, &build->names[kind], names->items[i]);
        title_names_sort(&build->names[kind]);
    }
}

AssetRange assets_named(const Build *build, AssetKind kind, const char *name) {
    char start[2 * NAME_SIZE];
    bool is_sprite = kind == ASSET_SPRITE;
    snprintf(start, sizeof start, "%s%s", name, is_sprite ? "/" : "");
    PakEntry first = {.kind = is_sprite ? ASSET_ANIMATION : kind, .name = start, .language = ""};
    Asset *assets = build->assets.items;
    size_t low = 0;
    for (size_t high = build->assets.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (pak_entry_compare(&assets[middle].entry, &first) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    size_t end = low, compared = strlen(start) + !is_sprite;
    while (end < build->assets.count && assets[end].entry.kind == first.kind &&
           strncmp(assets[end].entry.name, start, compared) == 0)
        end++;
    return (AssetRange){assets + low, end - low};
}

Asset *assets_find_in_language(const Build *build, AssetKind kind, const char *name,
                               const char *language) {
    LanguageChoices choices = language_choices(language, build->project.settings.facts.language);
    AssetRange range = assets_named(build, kind, name);
    for (size_t i = 0; i < COUNT_OF(choices.codes); i++)
        for (size_t j = 0; j < range.count; j++)
            if (strcmp(range.items[j].entry.language, choices.codes[i]) == 0)
                return &range.items[j];
    return NULL;
}

Asset *assets_find(const Build *build, AssetKind kind, const char *name) {
    return assets_find_in_language(build, kind, name, build->project.settings.facts.language);
}

static const char *likeliest_mend(Build *build, AssetKind kind, const char *name) {
    Arena *arena = &build->arena;
    const TitleNames *names = &build->names[kind];
    const char *bare[] = {path_name(name), path_stem(arena, name)};
    for (size_t i = 0; i < COUNT_OF(bare); i++)
        if (title_names_has(names, bare[i]))
            return arena_format(arena, " Did you mean '%s'? A name has no folder or extension.",
                                bare[i]);
    const TitleNames *others = &build->project.folder.others;
    for (size_t i = 0; i < others->count; i++)
        if (text_same_word(path_stem(arena, others->items[i]), name) &&
            !path_has_extension(others->items[i], "ini"))
            return arena_format(arena,
                                " There is %s, but no %s can be made from such a file there.",
                                others->items[i], asset_kind_noun(kind));
    const char *nearest = name_suggestion(name, names->items, names->count, arena);
    if (*nearest)
        return nearest;
    const char *folder = title_folder_for(kind, arena);
    return folder ? arena_format(arena, " Its file belongs in %s.", folder) : "";
}

void assets_check_languages(Build *build, AssetKind kind, const char *name) {
    AssetRange range = assets_named(build, kind, name);
    for (size_t i = 0; i < range.count; i++) {
        const Asset *asset = &range.items[i];
        if (!assets_find(build, asset->entry.kind, asset->entry.name))
            problems_error(&build->problems, (Place){asset->file->path, 0},
                           "this %s is only for the language '%s', and the title's own is '%s'. "
                           "Add one of the same name outside the language's folder",
                           asset_kind_noun(asset->entry.kind), asset->entry.language,
                           build->project.settings.facts.language);
    }
}

bool assets_check_name(Build *build, AssetKind kind, const char *name, Place place) {
    assets_check_languages(build, kind, name);
    if (title_names_has(&build->names[kind], name))
        return true;
    problems_error(&build->problems, place, "there is no %s '%s'.%s", asset_kind_noun(kind), name,
                   likeliest_mend(build, kind, name));
    return false;
}

static TitleNames sprite_names(Build *build, const char *sprite, AssetKind kind) {
    AssetRange animations = assets_named(build, ASSET_SPRITE, sprite);
    TitleNames names = {0};
    for (size_t i = 0; i < animations.count; i++) {
        if (kind == ASSET_MARKER)
            add_markers(build, &names, &animations.items[i]);
        else
            ARRAY_PUSH_IN(&build->arena, &names, path_name(animations.items[i].entry.name));
    }
    title_names_sort(&names);
    return names;
}

bool sprite_lacks(Build *build, const char *sprite, AssetKind kind, const char *name) {
    TitleNames names = sprite_names(build, sprite, kind);
    return title_names_has(&build->names[ASSET_SPRITE], sprite) &&
           !build->names_are_partial[kind] && !title_names_has(&names, name);
}

const char *sprite_lack_message(Build *build, const char *sprite, AssetKind kind,
                                const char *name) {
    TitleNames names = sprite_names(build, sprite, kind);
    return arena_format(&build->arena, "the sprite '%s' has no %s '%s'.%s", sprite,
                        asset_kind_noun(kind), name,
                        name_suggestion_or_list(name, names.items, names.count, &build->arena));
}

const PictureFacts *object_picture(const Build *build, const Object *object) {
    const char *sprite = object->fields[FIELD_SPRITE].string;
    const char *animation = object->fields[FIELD_ANIMATION].string;
    if (!sprite)
        return NULL;
    char name[2 * NAME_SIZE];
    snprintf(name, sizeof name, "%s/%s", sprite, animation ? animation : "idle");
    const Asset *asset = assets_find(build, ASSET_ANIMATION, name);
    AssetRange all = assets_named(build, ASSET_SPRITE, sprite);
    if (!asset && all.count)
        asset = all.items;
    return asset && asset->cached.path ? &asset->cached.picture : NULL;
}
