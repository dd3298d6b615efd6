/* A hash table from pointers to pointers, which lives in an arena. A zeroed one is empty. */
#pragma once

#include "common/arena.h"

typedef struct {
    const void *key;
    void *value;
} TableEntry;

typedef struct {
    TableEntry *entries;
    size_t count, capacity;
} Table;

/* NULL when the key is absent. */
void *table_get(const Table *table, const void *key);
/* The arena must be one that jumps when memory runs out. */
void table_set(Table *table, Arena *arena, const void *key, void *value);
