/* Folders and the paths in them. Paths use '/', and results point into the argument or the arena.
 */
#pragma once

#include "common/arena.h"
#include "common/error.h"

typedef struct {
    const char *name, *path;
    bool is_folder;
} FolderEntry;

typedef struct {
    FolderEntry *items;
    size_t count, capacity;
} FolderEntries;

/* Offers each name in a folder, litter too, in no order. False from `visit` means no memory. */
typedef bool FolderVisitor(void *context, const char *name, bool is_surely_a_file);
bool folder_visit(const char *path, FolderVisitor *visit, void *context, Error *error);
/* Lists a folder in byte order, leaving out litter: hidden files, backups, Thumbs.db and so on. */
bool folder_list(const char *path, Arena *arena, FolderEntries *entries, Error *error);
bool folder_exists(const char *path);
/* Whether two paths are spelled alike, or lead to one file or folder. */
bool paths_are_same(const char *one, const char *other);
/* Makes a folder and its parents. One that is already there is fine. */
bool folder_create(const char *path, Error *error);
/* A new, empty folder that only this user can enter. */
char *folder_create_temporary(Arena *arena, Error *error);
/* Removes a folder and all that is in it. Links are removed, not followed. */
bool folder_remove(const char *path);

/* "a/b.c.png" has the name "b.c.png", the stem "b.c", the extension "png" and the folder "a". */
const char *path_name(const char *path);
const char *path_extension(const char *path);
bool path_has_extension(const char *path, const char *extension); /* in any letter case */
char *path_stem(Arena *arena, const char *path);
char *path_folder(Arena *arena, const char *path);
char *path_join(Arena *arena, const char *folder, const char *name);
char *path_beside_program(Arena *arena, const char *name);
