#include "player/system/volumes.h"

#include "common/array.h"

#include <windows.h>

/* Network drives come last, since one that is out of reach is slow to answer. */
FolderEntries volume_roots(Arena *arena) {
    static const UINT kinds[] = {DRIVE_CDROM, DRIVE_REMOVABLE, DRIVE_FIXED, DRIVE_REMOTE};
    FolderEntries roots = {0};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        for (char drive[] = "A:\\"; *drive <= 'Z'; ++*drive) {
            const char *path =
                GetDriveTypeA(drive) == kinds[i] ? arena_format(arena, "%c:/", *drive) : NULL;
            if (path)
                ARRAY_PUSH_IN(arena, &roots, (FolderEntry){path, path, true});
        }
    }
    return roots;
}
