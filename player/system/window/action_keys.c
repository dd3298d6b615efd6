#include "player/system/actions.h"

#include <SDL_keyboard.h>

bool action_keys_read(ActionKeys *keys, const char *list, Error *error) {
    ActionKeys read = {0};
    while (*(list += strspn(list, ", \t"))) {
        char name[64];
        size_t length = strcspn(list, ","), kept = length;
        while (list[kept - 1] == ' ' || list[kept - 1] == '\t')
            kept--;
        SDL_utf8strlcpy(name, list, SDL_min(kept + 1, sizeof name));
        if (read.count == ACTION_MAX_KEYS)
            return error_set(error, "an action can have at most %d keys", read.count);
        if ((read.scancodes[read.count++] = SDL_GetScancodeFromName(name)) == SDL_SCANCODE_UNKNOWN)
            return error_set(error,
                             "no key is called '%s'. Names are like Space, Left Shift and A, with "
                             "commas between",
                             name);
        list += length;
    }
    *keys = read;
    return true;
}
