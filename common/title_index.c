#include "common/title_index.h"

#include "common/folder.h"

#include <string.h>

static int compare_identities(const TitleFile *a, const TitleFile *b) {
    int order = a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->name, b->name);
    return order ? order : strcmp(a->language, b->language);
}

static int compare_files(const void *a, const void *b) {
    const TitleFile *first = a, *second = b;
    int order = compare_identities(first, second);
    order = order ? order : first->source - second->source;
    return order ? order : strcmp(first->path, second->path);
}

static int compare_sprite(const void *key, const void *file) {
    return compare_identities(key, file);
}

/* The title's own file hides a shared one of its name, and a sprite hides all of a shared sprite.
 * Texts add up instead. Sprites come before animations, so they are among the files kept so far. */
static bool is_hidden(const TitleFile *file, const TitleFile *files, size_t kept, Arena *arena) {
    const TitleFile *rival =
        kept && compare_identities(&files[kept - 1], file) == 0 ? &files[kept - 1] : NULL;
    if (!rival && file->source && file->kind == ASSET_ANIMATION) {
        TitleFile sprite = {ASSET_SPRITE, path_folder(arena, file->name),
                            .language = file->language};
        rival = bsearch(&sprite, files, kept, sizeof *files, compare_sprite);
    }
    return rival && rival->source < file->source && file->kind != ASSET_TEXT;
}

static void report_clash(TitleFolder *title, const TitleFile *first, const TitleFile *second,
                         Arena *arena) {
    const char *message = arena_format(
        arena, "this and %s are both the %s '%s'. Rename or remove one", first->path,
        asset_kind_noun(first->kind), first->kind == ASSET_TEXT ? first->language : first->name);
    ARRAY_PUSH_IN(arena, &title->mistakes, (TitleMistake){second->path, message, 0});
}

void title_index_files(TitleFolder *title, Arena *arena) {
    if (title->files.count)
        qsort(title->files.items, title->files.count, sizeof(TitleFile), compare_files);
    size_t kept = 0;
    bool sprites_clash = false; /* then so do their animations, which would be noise */
    for (size_t i = 0; i < title->files.count; i++) {
        TitleFile file = title->files.items[i];
        if (is_hidden(&file, title->files.items, kept, arena)) {
            ARRAY_PUSH_IN(arena, &title->hidden, file);
            continue;
        }
        if (kept && compare_identities(&title->files.items[kept - 1], &file) == 0 &&
            title->files.items[kept - 1].source == file.source) {
            sprites_clash |= file.kind == ASSET_SPRITE;
            if (file.kind != ASSET_ANIMATION || !sprites_clash)
                report_clash(title, &title->files.items[kept - 1], &file, arena);
            continue;
        }
        title->files.items[kept++] = file;
        if (file.kind != ASSET_TEXT)
            ARRAY_PUSH_IN(arena, &title->names[file.kind], path_name(file.name));
    }
    title->files.count = kept;
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++)
        title_names_sort(&title->names[kind]);
}
