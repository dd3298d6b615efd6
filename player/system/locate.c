#include "player/system/locate.h"

#include "common/file.h"
#include "common/folder.h"

#include <SDL.h>
#include <string.h>

enum { LONGEST_NOTE = 4096 };

static bool add_titles_in(const char *folder, TitleNames *titles, Arena *arena) {
    FolderEntries entries;
    Error unreadable;
    if (!folder || !folder_list(folder, arena, &entries, &unreadable))
        return false;
    for (size_t i = 0; i < entries.count; i++)
        if (!entries.items[i].is_folder && path_has_extension(entries.items[i].name, "pak"))
            ARRAY_PUSH_IN(arena, titles, entries.items[i].path);
    return titles->count > 0;
}

bool locate_titles(TitleNames *titles, Arena *arena, Error *error) {
    char *base = SDL_GetBasePath();
    const char *folder = base ? base : ".";
    *titles = (TitleNames){0};
    bool found =
        add_titles_in(folder, titles, arena) ||
        add_titles_in(path_join(arena, folder, ".."), titles, arena) ||
        error_set(error, "%s: there is no title (a .pak file) here. Name one to play", folder);
    SDL_free(base);
    return found;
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
