#include "player/game/lookup.h"

#include <string.h>

static const char *name_at(NamedItems list, size_t index) {
    return *(const char *const *)((const char *)list.items + index * list.item_size +
                                  list.name_offset);
}

int lookup_name(NamedItems list, const char *name, char phrase[NAME_SIZE]) {
    char folded[NAME_SIZE];
    text_fold_name(name, folded);
    for (size_t i = 0; i < list.count; i++)
        if (strcmp(name_at(list, i), folded) == 0)
            return (int)i;
    Suggestion suggestion = {.wanted = folded};
    for (size_t i = 0; i < list.count; i++)
        suggestion_offer(&suggestion, name_at(list, i));
    phrase[0] = '\0';
    suggestion_phrase(&suggestion, phrase);
    return -1;
}
