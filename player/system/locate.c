#include "player/system/locate.h"

#include "common/folder.h"

#include <SDL.h>

static const char *first_title_in(const char *folder, Arena *arena) {
    FolderEntries entries;
    Error unreadable;
    if (!folder || !folder_list(folder, arena, &entries, &unreadable))
        return NULL;
    for (size_t i = 0; i < entries.count; i++)
        if (!entries.items[i].is_folder && path_has_extension(entries.items[i].name, "pak"))
            return entries.items[i].path;
    return NULL;
}

const char *locate_title(Arena *arena, Error *error) {
    char *base = SDL_GetBasePath();
    const char *folder = base ? base : ".";
    const char *title = first_title_in(folder, arena);
    if (!title)
        title = first_title_in(path_join(arena, folder, ".."), arena);
    if (!title)
        error_set(error, "%s: there is no title (a .pak file) here. Name one to play", folder);
    SDL_free(base);
    return title;
}
