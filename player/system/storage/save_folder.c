#include "player/system/save_folder.h"

#include "common/os.h"

#include <SDL_error.h>
#include <SDL_filesystem.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

const char *save_folder_default(Arena *arena, Error *error) {
    char *path = SDL_GetPrefPath("", "tumblebrick");
    if (!path) {
        error_set(error, "there is no folder for saves: %s", SDL_GetError());
        return NULL;
    }
    const char *folder = arena_copy(arena, path, strlen(path) - 1); /* it ends in a separator */
    SDL_free(path);
    if (!folder)
        error_no_memory(error);
    return folder;
}

bool save_folder_may_have(const char *path) {
    return access(path, F_OK) == 0 || errno != ENOENT;
}

bool save_folder_check_writable(const char *path, Error *error) {
    return access(path, W_OK) == 0 ||
           error_set(error, "%s: cannot write there: %s", path, strerror(errno));
}

const char *save_folder_set_aside(const char *path, Arena *arena, Error *error) {
    const char *aside;
    int number = 0;
    do
        aside = arena_format(arena, "%s.damaged-%d", path, ++number);
    while (aside && access(aside, F_OK) == 0);
    if (aside && os_rename(path, aside))
        return aside;
    error_set(error, "%s: it is damaged, and cannot be set aside: %s", path, strerror(errno));
    return NULL;
}
