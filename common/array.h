/* Growing arrays of any type. A zeroed one is empty; its owner frees it with ARRAY_FREE.
 * Growing moves the items, so keep indexes into one, not pointers. */
#pragma once

#include "common/arena.h"

#include <stdlib.h>

#define ARRAY_OF(Type)                                                                             \
    struct {                                                                                       \
        __typeof__(Type) *items;                                                                   \
        size_t count, capacity;                                                                    \
    }

/* Makes room for `wanted` items in all. False when memory runs out, with the array unchanged. */
#define ARRAY_RESERVE(array, wanted) ARRAY_RESERVE_IN(NULL, array, wanted)
#define ARRAY_PUSH(array, ...) ARRAY_PUSH_IN(NULL, array, __VA_ARGS__)
#define ARRAY_FREE(array)                                                                          \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

/* The same for an array that lives in an arena, and is freed with it. */
#define ARRAY_RESERVE_IN(arena, array, wanted)                                                     \
    array_reserve(arena, &(array)->items, &(array)->capacity, wanted,                              \
                  sizeof(__typeof__(*(array)->items)))
#define ARRAY_PUSH_IN(arena, array, ...)                                                           \
    (ARRAY_RESERVE_IN(arena, array, (array)->count + 1)                                            \
         ? ((array)->items[(array)->count] = (__VA_ARGS__), (array)->count++, true)                \
         : false)

bool array_reserve(Arena *arena, void *items_address, size_t *capacity, size_t wanted,
                   size_t item_size);

/* Sorts items and drops those that compare equal to another. Returns how many are left. */
size_t array_sort_unique(void *items, size_t count, size_t item_size,
                         int (*compare)(const void *, const void *));
