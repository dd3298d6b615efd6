#include "noggin/compiler/surroundings.h"

#include "common/folder.h"
#include "common/text.h"
#include "common/title_shares.h"

static const char *asset_name(void *context, AssetKind kind, size_t index) {
    const TitleNames *names = &((const TitleFolder *)context)->names[kind];
    return index < names->count ? names->items[index] : NULL;
}

static void add_source(Surroundings *surroundings, ScriptSource source) {
    (void)ARRAY_PUSH_IN(&surroundings->arena, &surroundings->sources, source);
}

/* False if the file is not one of the title's scripts. */
static bool add_title(Surroundings *surroundings, const char *path) {
    Arena *arena = &surroundings->arena;
    TitleFolder *title = &surroundings->title;
    const char *folder = title_folder_of(path, arena);
    Error unreadable;
    if (!folder || !title_folder_scan(title, folder, arena, &unreadable))
        return false;
    surroundings->assets = (AssetCatalogue){.context = title, .name = asset_name};
    surroundings->options = (CompileOptions){.assets = &surroundings->assets, .survey = true};
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++)
        surroundings->assets.trusts[kind] = !title_folder_knows(title, kind);

    bool is_listed = false;
    for (size_t i = 0; i < title->files.count; i++) {
        const TitleFile *file = &title->files.items[i];
        if (file->kind != ASSET_SCRIPT)
            continue;
        bool is_own = text_same_word(path_name(file->path), path_name(path));
        is_listed |= is_own;
        bool is_shared = file->source != 0;
        if (is_own)
            surroundings->sources.items[0].is_shared = is_shared;
        else
            add_source(surroundings,
                       (ScriptSource){file->path, file->short_path, .is_shared = is_shared});
    }
    return is_listed;
}

static bool is_among(Surroundings *surroundings, size_t count, const char *path) {
    const char *stem = path_stem(&surroundings->arena, path);
    for (size_t i = 0; i < count; i++)
        if (text_same_word(path_stem(&surroundings->arena, surroundings->sources.items[i].path),
                           stem))
            return true;
    return false;
}

static void add_neighbours(Surroundings *surroundings, const char *path) {
    Arena *arena = &surroundings->arena;
    FolderEntries entries;
    size_t known = surroundings->sources.count;
    Error unreadable;
    if (!folder_list(path_folder(arena, path), arena, &entries, &unreadable))
        return;
    for (size_t i = 0; i < entries.count; i++) {
        const FolderEntry *entry = &entries.items[i];
        const char *other = path_name(path) == path ? entry->name : entry->path;
        if (!entry->is_folder && path_has_extension(other, "nog") &&
            !is_among(surroundings, known, other))
            add_source(surroundings, (ScriptSource){.path = other});
    }
}

bool surroundings_find(Surroundings *surroundings, const char *path, Error *error) {
    *surroundings = (Surroundings){0};
    jmp_buf out_of_memory;
    if (setjmp(out_of_memory))
        return error_no_memory(error);
    surroundings->arena.on_failure = &out_of_memory;
    const char *own = arena_string(&surroundings->arena, path);
    add_source(surroundings, (ScriptSource){.path = own, .wanted = true});
    if (!add_title(surroundings, own))
        add_neighbours(surroundings, own);
    surroundings->arena.on_failure = NULL;
    return true;
}

Compilation *surroundings_compile(const Surroundings *surroundings, Error *error) {
    return compilation_create_with(surroundings->sources.items, surroundings->sources.count,
                                   &surroundings->options, error);
}

void surroundings_free(Surroundings *surroundings) {
    arena_free(&surroundings->arena);
}
