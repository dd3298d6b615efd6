#include "player/system/input.h"

#include "common/text.h"

#include <SDL_keyboard.h>
#include <utf8proc.h>

bool input_key_name(const char *typed, char name[32]) {
    size_t length = strlen(typed);
    if (text_valid_length((Bytes){(const uint8_t *)typed, length}) < length)
        return false;
    SDL_Keycode key = SDLK_UNKNOWN;
    int32_t character;
    if (length && utf8proc_iterate((const uint8_t *)typed, -1, &character) == (ptrdiff_t)length)
        key = utf8proc_tolower(character);
    else
        key = SDL_GetKeyFromName(typed);
    SDL_strlcpy(name, SDL_GetKeyName(key), 32);
    return name[0] != '\0';
}
