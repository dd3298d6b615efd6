#include "player/system/volumes.h"

#include "common/array.h"

#include <stdlib.h>
#include <string.h>

#ifndef __APPLE__
#include <mntent.h>
#endif

static void add_root(FolderEntries *roots, Arena *arena, const char *text, size_t length) {
    const char *path = length ? arena_copy(arena, text, length) : NULL;
    if (path)
        ARRAY_PUSH_IN(arena, roots, (FolderEntry){path, path, true});
}

#ifdef __APPLE__
static void add_mounts(FolderEntries *roots, Arena *arena) {
    FolderEntries volumes;
    if (folder_list("/Volumes", arena, &volumes, &(Error){0}))
        for (size_t i = 0; i < volumes.count; i++)
            ARRAY_PUSH_IN(arena, roots, volumes.items[i]);
}
#else
/* Only devices and disc images: a network that is out of reach would hang. */
static void add_mounts(FolderEntries *roots, Arena *arena) {
    FILE *mounts = setmntent("/proc/self/mounts", "r");
    if (!mounts)
        return;
    for (const struct mntent *mount; (mount = getmntent(mounts));)
        if (strncmp(mount->mnt_fsname, "/dev/", strlen("/dev/")) == 0 ||
            strstr(mount->mnt_type, "iso"))
            add_root(roots, arena, mount->mnt_dir, strlen(mount->mnt_dir));
    endmntent(mounts);
}
#endif

FolderEntries volume_roots(Arena *arena) {
    FolderEntries roots = {0};
    for (const char *at = getenv("TUMBLEBRICK_DISCS"); at && *at; at += *at == ':') {
        size_t length = strcspn(at, ":");
        add_root(&roots, arena, at, length);
        at += length;
    }
    add_mounts(&roots, arena);
    return roots;
}
