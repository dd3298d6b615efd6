/* Compiles the title's scripts, and finds the assets that each one names. */
#include "sam/build/state.h"

#include "common/text.h"

#include <string.h>

static const char *catalogue_name(void *context, AssetKind kind, size_t index) {
    const TitleNames *names = &((const Build *)context)->names[kind];
    return index < names->count ? names->items[index] : NULL;
}

static int compare_mentions(const void *first, const void *second) {
    const SceneNeed *a = first, *b = second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->name, b->name);
}

void mentions_sort(Mentions *mentions) {
    mentions->count =
        array_sort_unique(mentions->items, mentions->count, sizeof(SceneNeed), compare_mentions);
}

bool mentions_has(const Mentions *mentions, AssetKind kind, const char *name) {
    return mentions->count && bsearch(&(SceneNeed){kind, name}, mentions->items, mentions->count,
                                      sizeof(SceneNeed), compare_mentions);
}

void mentions_add(Build *build, Mentions *mentions, AssetKind kind, const char *text) {
    char name[NAME_SIZE];
    if (!text_fold_name(text, name))
        return;
    for (AssetKind each = ASSET_NONE + 1; each < ASSET_KIND_COUNT; each++)
        if ((kind == each || kind == ASSET_NONE) && !asset_is_inner(each) &&
            title_names_has(&build->names[each], name))
            ARRAY_PUSH_IN(&build->arena, mentions,
                          (SceneNeed){each, arena_string(&build->arena, name)});
}

static int compare_script(const void *name, const void *script) {
    return strcmp(name, ((const Script *)script)->file->name);
}

const Script *scripts_find(const Build *build, const char *name) {
    return build->scripts.count ? bsearch(name, build->scripts.items, build->scripts.count,
                                          sizeof(Script), compare_script)
                                : NULL;
}

bool scripts_compile(Build *build, Error *error) {
    const TitleFolder *folder = &build->project.folder;
    ARRAY_OF(ScriptSource) sources = {0};
    for (size_t i = 0; i < folder->files.count; i++) {
        const TitleFile *file = &folder->files.items[i];
        if (file->kind != ASSET_SCRIPT)
            continue;
        ScriptSource source = {.path = file->path,
                               .short_path = file->short_path,
                               .wanted = true,
                               .is_shared = file->source != 0};
        ARRAY_PUSH_IN(&build->arena, &sources, source);
        ARRAY_PUSH_IN(&build->arena, &build->scripts, (Script){.file = file});
    }
    AssetCatalogue *catalogue = ARENA_NEW(&build->arena, AssetCatalogue, 1);
    *catalogue = (AssetCatalogue){.context = build, .name = catalogue_name};
    memcpy(catalogue->trusts, build->names_are_partial, sizeof catalogue->trusts);
    build->compilation = compilation_create(sources.items, sources.count, catalogue, error);
    if (!build->compilation)
        return false;

    for (size_t i = 0; i < build->scripts.count; i++) {
        Script *script = &build->scripts.items[i];
        script->facts = compilation_script(build->compilation, script->file->name);
        for (size_t j = 0; script->facts && j < script->facts->literal_count; j++) {
            const LiteralFacts *literal = &script->facts->literals[j];
            mentions_add(build, literal->kind == ASSET_NONE ? &script->guesses : &script->mentions,
                         literal->kind, literal->text);
        }
    }
    return true;
}
