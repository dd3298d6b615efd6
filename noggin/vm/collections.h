/* Lists, maps and structs on the heap. `item` is the kind of what one holds. */
#pragma once

#include "noggin/vm/heap.h"

/* list.c */

/* A list of `count` items, which the caller sets. */
List *list_new(Vm *vm, Kind item, size_t count);
/* Makes room for one more item in a list that is full. */
bool list_grow(Vm *vm, List *list);
/* These take places from 0, which must be in range. */
bool list_insert(Vm *vm, List *list, uint32_t index, Slot item);
void list_remove(Vm *vm, List *list, uint32_t index);
/* Turns a script's position, from 1 to `last`, into a place from 0. */
bool list_check_position(Vm *vm, const List *list, double position, uint32_t last, uint32_t *index);
/* Always false: the fault for one item too many. */
bool collection_too_long(Vm *vm, const Cell *cell);

static inline bool list_append(Vm *vm, List *list, Slot item) {
    if (list->count == list->capacity && !list_grow(vm, list))
        return false;
    list->items[list->count++] = item;
    return true;
}

/* map.c */

Map *map_new(Vm *vm, Kind item);
MapEntry *map_search(Vm *vm, const Map *map, String *key);
bool map_set(Vm *vm, Map *map, String *key, Slot value);
void map_remove(Vm *vm, Map *map, String *key);

/* NULL, with no fault, when the key is not there. */
static inline MapEntry *map_find(Vm *vm, const Map *map, String *key) {
    if (key->entry < map->used && map->entries[key->entry].key == key)
        return &map->entries[key->entry];
    return map_search(vm, map, key);
}

/* struct.c */

/* `index` is its layout's. Each slot has its type's starting value. Of a script's variables, only
 * the first `named` slots get lists and maps of their own. */
Struct *struct_new(Vm *vm, uint32_t index, uint32_t named);

/* Gives each slot that refers to the heap a value that is safe to use. */
static inline void layout_blank(const Layout *layout, Slot *slots) {
    for (uint32_t i = 0, count = layout->cell_count; i < count; i++)
        slots[layout->cells[i].index].cell = layout->cells[i].blank;
}

static inline size_t struct_bytes(const Layout *layout) {
    return sizeof(Struct) + (layout->size ? layout->size : 1) * sizeof(Slot);
}
