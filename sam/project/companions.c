#include "sam/project/companions.h"

#include "common/folder.h"
#include "sam/project/document.h"
#include "tools/media/audio_convert.h"
#include "tools/media/picture_files.h"

#include <string.h>

typedef struct {
    const char *key;
    TitleFile *file;
} Owner;

bool companion_is_possible(const char *path) {
    return path_is_timings(path) || path_is_options(path);
}

static const char *key_of(const char *path, bool is_folder, Arena *arena) {
    return path_join(arena, path_folder(arena, path),
                     name_fold(is_folder ? path_name(path) : path_stem(arena, path), arena));
}

static int compare_owners(const void *a, const void *b) {
    return strcmp(((const Owner *)a)->key, ((const Owner *)b)->key);
}

void companions_attach(TitleFolder *folder, Arena *arena) {
    /* A hidden file takes its companions out of the title with it. */
    size_t shown = folder->files.count, all = shown + folder->hidden.count, count = 0, kept = 0;
    Owner *owners = ARENA_NEW(arena, Owner, all);
    for (size_t i = 0; i < all; i++) {
        TitleFile *file = i < shown ? &folder->files.items[i] : &folder->hidden.items[i - shown];
        if (file->kind != ASSET_SPRITE)
            owners[count++] = (Owner){key_of(file->path, file->is_folder, arena), file};
    }
    qsort(owners, count, sizeof *owners, compare_owners);
    for (size_t i = 0; i < folder->others.count; i++) {
        const char *path = folder->others.items[i];
        Owner wanted = {key_of(path, false, arena), NULL};
        Owner *owner = companion_is_possible(path) || path_is_picture(path)
                           ? bsearch(&wanted, owners, count, sizeof *owners, compare_owners)
                           : NULL;
        if (!owner) {
            folder->others.items[kept++] = path;
            continue;
        }
        /* star.tga and star.effect have one key. */
        while (owner > owners && compare_owners(owner - 1, &wanted) == 0)
            owner--;
        for (; owner < owners + count && compare_owners(owner, &wanted) == 0; owner++)
            ARRAY_PUSH_IN(arena, &owner->file->companions, path);
    }
    folder->others.count = kept;
}
