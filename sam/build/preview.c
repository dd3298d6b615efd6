/* A title of the converted assets alone, with no scripts and one empty scene. The editor's canvas
 * plays it, and puts objects of its own on the stage. */
#include "sam/build/state.h"

#include "common/pak_format.h"

#define SCENE_NAME "preview"

static int compare_assets(const void *a, const void *b) {
    return pak_entry_compare(&((const Asset *)a)->entry, &((const Asset *)b)->entry);
}

static void add_scratch(Build *build, PakEntry entry) {
    Bytes bytes = {arena_copy(&build->arena, build->scratch.data, build->scratch.size),
                   build->scratch.size};
    ARRAY_PUSH_IN(&build->arena, &build->assets, (Asset){.entry = entry, .compiled = bytes});
    build->scratch.size = 0;
}

static bool add_program(Build *build, Error *error) {
    Compilation *nothing = compilation_create(NULL, 0, NULL, error);
    if (!nothing)
        return false;
    bool ok = compilation_generate(nothing, false, &build->scratch, error);
    compilation_free(nothing);
    add_scratch(build, (PakEntry){.kind = ASSET_SCRIPT, .name = "program", .language = ""});
    return ok;
}

static bool add_scene(Build *build, Error *error) {
    static const SceneFacts facts;
    bool ok = scene_file_write(&build->scratch, &(SceneFile){0}, error);
    add_scratch(build, (PakEntry){.kind = ASSET_SCENE,
                                  .name = SCENE_NAME,
                                  .language = "",
                                  .facts = {(const uint8_t *)&facts, sizeof facts}});
    return ok;
}

bool pack_write_preview(Build *build, const char *path, Error *error) {
    size_t kept = 0;
    for (size_t i = 0; i < build->assets.count; i++)
        if (build->assets.items[i].cached.path && build->assets.items[i].entry.kind != ASSET_MOVIE)
            build->assets.items[kept++] = build->assets.items[i];
    build->assets.count = kept;
    if (!add_program(build, error) || !add_scene(build, error))
        return false;
    qsort(build->assets.items, build->assets.count, sizeof(Asset), compare_assets);

    TitleFacts *title = &build->project.settings.facts;
    title->id = title->name = title->start = SCENE_NAME;
    title->intro = title->outro = "";
    build->problems.error_count = 0;
    return pack_write(build, path, error);
}
