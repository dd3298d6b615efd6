#include "noggin/compiler/table.h"

static TableEntry *entry_for(const Table *table, const void *key) {
    size_t at = (size_t)(((uint64_t)(uintptr_t)key * 0x9E3779B97F4A7C15u) >> 32);
    for (;; at++) {
        TableEntry *entry = &table->entries[at & (table->capacity - 1)];
        if (!entry->key || entry->key == key)
            return entry;
    }
}

void *table_get(const Table *table, const void *key) {
    return table->count ? entry_for(table, key)->value : NULL;
}

static void grow(Table *table, Arena *arena) {
    Table old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : 8;
    table->entries = ARENA_NEW(arena, TableEntry, table->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key)
            *entry_for(table, old.entries[i].key) = old.entries[i];
}

void table_set(Table *table, Arena *arena, const void *key, void *value) {
    if (table->count * 2 >= table->capacity)
        grow(table, arena);
    TableEntry *entry = entry_for(table, key);
    table->count += !entry->key;
    *entry = (TableEntry){key, value};
}
