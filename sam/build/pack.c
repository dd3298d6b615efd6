/* Compiles what needs no converter, and writes the title. */
#include "sam/build/state.h"

#include "common/catalogue.h"
#include "common/file.h"
#include "common/pak_format.h"

#include <string.h>

static int compare_properties(const void *a, const void *b) {
    return strcmp(((const SceneSetting *)a)->name, ((const SceneSetting *)b)->name);
}

static SceneObject compile_object(Build *build, const Object *object) {
    size_t count = 0;
    SceneSetting *settings =
        ARENA_NEW(&build->arena, SceneSetting, object->document->entries.count);
    for (FieldId field = 0; field < FIELD_COUNT; field++)
        if (object->fields[field].kind != VALUE_NONE)
            settings[count++] =
                (SceneSetting){object_fields[field].name, false, object->fields[field]};
    for (size_t i = 0; i < object->properties.count; i++)
        settings[count + i] = object->properties.items[i];
    qsort(settings + count, object->properties.count, sizeof *settings, compare_properties);
    return (SceneObject){.name = object->document->name,
                         .written_name = object->document->written_name,
                         .script = object->script ? object->script->file->name : NULL,
                         .settings = settings,
                         .setting_count = count + object->properties.count};
}

static bool compile_scene(Build *build, Scene *scene, Asset *asset, Error *error) {
    SceneObject *objects = ARENA_NEW(&build->arena, SceneObject, scene->objects.count);
    for (size_t i = 0; i < scene->objects.count; i++)
        objects[i] = compile_object(build, &scene->objects.items[i]);
    KeyPath *paths = ARENA_NEW(&build->arena, KeyPath, scene->paths.count);
    for (size_t i = 0; i < scene->paths.count; i++)
        paths[i] = scene->paths.items[i]->path;
    SceneFile file = {scene->background,  objects, scene->objects.count, scene->needs.items,
                      scene->needs.count, paths,   scene->paths.count,   scene->maps.items,
                      scene->maps.count};
    asset->entry.facts = (Bytes){(const uint8_t *)&scene->facts, sizeof scene->facts};
    return scene_file_write(&build->scratch, &file, error);
}

static bool compile_text(Build *build, const TextDocument *text, Error *error) {
    ARRAY_OF(CatalogueText) texts = {0};
    for (size_t i = 0; i < text->entries.count; i++) {
        const TextEntry *entry = &text->entries.items[i];
        if (entry->forms.count)
            ARRAY_PUSH_IN(&build->arena, &texts,
                          (CatalogueText){entry->id, entry->forms.items, entry->forms.count});
    }
    return catalogue_write(&build->scratch, text->plural_rule, texts.items, texts.count, error);
}

bool pack_compile(Build *build, Error *error) {
    compilation_leave_out_sources(build->compilation);
    bool ok = true;
    for (size_t i = 0, scenes = 0, texts = 0, effects = 0; ok && i < build->assets.count; i++) {
        Asset *asset = &build->assets.items[i];
        if (asset->entry.kind == ASSET_SCENE)
            ok = compile_scene(build, &build->scenes.items[scenes++], asset, error);
        else if (asset->entry.kind == ASSET_TEXT)
            ok = compile_text(build, &build->project.texts.items[texts++], error);
        else if (asset->entry.kind == ASSET_EFFECT)
            ok = effect_write(&build->scratch, &build->project.effects.items[effects++].effect,
                              error);
        else if (asset->entry.kind == ASSET_SCRIPT)
            ok = compilation_generate(build->compilation, true, &build->scratch, error);
        else
            continue;
        asset->compiled =
            (Bytes){arena_copy(&build->arena, build->scratch.data, build->scratch.size),
                    build->scratch.size};
        build->scratch.size = 0;
    }
    return ok;
}

/* `is_whole` is false, and nothing is written, when the cache turned out to be damaged. */
static bool write_once(Build *build, const char *path, PakEntry *entries, bool *is_whole,
                       Error *error) {
    Asset *assets = build->assets.items;
    for (size_t i = 0; i < build->assets.count; i++) {
        entries[i] = assets[i].entry;
        if (assets[i].cached.path)
            entries[i].facts = assets[i].cached.facts;
    }
    /* Most assets are small, and a write for each would cost more than copying them. */
    enum { WRITE_SIZE = 256 << 10 };
    char *buffer = ARENA_NEW(&build->arena, char, WRITE_SIZE); /* may jump, so before the opening */
    OutputFile output;
    if (!output_open(&output, path, error))
        return false;
    setvbuf(output.stream, buffer, _IOFBF, WRITE_SIZE);
    output.is_scratch = build->options->output_is_scratch;
    ContainerWriter writer;
    bool ok = pak_write_index(&writer, output.stream, &build->project.settings.facts, entries,
                              build->assets.count, error);
    *is_whole = true;
    for (size_t i = 0; i < build->assets.count; i++) {
        container_add(&writer, TAG_PAK_ASSET, assets[i].compiled);
        if (assets[i].cached.path)
            *is_whole &= cache_copy(&assets[i].cached, &writer);
    }
    ok = (container_finish(&writer, error) && ok) || error_prefix(error, "%s", output.path);
    if (ok && *is_whole)
        return output_commit(&output, error);
    output_abandon(&output);
    return ok;
}

bool pack_write(Build *build, const char *path, Error *error) {
    enum { ATTEMPTS = 3 };
    PakEntry *entries = ARENA_NEW(&build->arena, PakEntry, build->assets.count);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        bool is_whole;
        if (!write_once(build, path, entries, &is_whole, error))
            return false;
        if (!is_whole)
            convert_assets(build);
        if (is_whole || build->problems.error_count)
            return true;
    }
    return error_set(error, "%s: what is written to this cache does not read back the same",
                     build->cache.folder);
}
