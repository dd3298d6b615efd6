#include "common/array.h"

#include <string.h>

bool array_reserve(Arena *arena, void *items_address, size_t *capacity, size_t wanted,
                   size_t item_size) {
    if (wanted <= *capacity)
        return true;
    size_t grown = *capacity ? *capacity * 2 : 4;
    if (grown < wanted)
        grown = wanted;
    size_t size;
    if (__builtin_mul_overflow(grown, item_size, &size))
        return false;

    void *old;
    memcpy(&old, items_address, sizeof old);
    void *items = arena ? arena_alloc(arena, size, 1) : realloc(old, size);
    if (!items)
        return false;
    if (arena && old)
        memcpy(items, old, *capacity * item_size);
    memcpy(items_address, &items, sizeof items);
    *capacity = grown;
    return true;
}
