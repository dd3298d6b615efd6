#include "player/system/locate.h"

#include "common/file.h"
#include "common/folder.h"

#include <SDL.h>
#include <string.h>

enum { LONGEST_NOTE = 4096 };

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

const char *locate_path_on_disc(Arena *arena) {
    char *base = SDL_GetBasePath();
    const char *note = base ? path_join(arena, base, "disc.txt") : NULL;
    SDL_free(base);
    Bytes text;
    if (!note || !file_read_text(note, LONGEST_NOTE, arena, &text, &(Error){0}))
        return NULL;
    return arena_copy(arena, text.data, strcspn((const char *)text.data, "\r\n"));
}
