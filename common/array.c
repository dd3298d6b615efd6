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

size_t array_sort_unique(void *items, size_t count, size_t item_size,
                         int (*compare)(const void *, const void *)) {
    if (count == 0)
        return 0;
    qsort(items, count, item_size, compare);
    uint8_t *first = items, *last = first;
    for (uint8_t *item = first + item_size; item < first + count * item_size; item += item_size) {
        if (compare(last, item) != 0) {
            last += item_size;
            memmove(last, item, item_size);
        }
    }
    return (size_t)(last - first) / item_size + 1;
}
