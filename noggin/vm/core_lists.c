#include "noggin/vm/collections.h"
#include "noggin/vm/core.h"
#include "noggin/vm/numbers.h"
#include "noggin/vm/strings.h"

bool core_list_length(Vm *vm, CoreCall *call) {
    (void)vm;
    call->result.number = call->arguments[0].list->count;
    return true;
}

bool core_map_length(Vm *vm, CoreCall *call) {
    (void)vm;
    call->result.number = call->arguments[0].map->count;
    return true;
}

bool core_pick(Vm *vm, CoreCall *call) {
    const List *list = call->arguments[0].list;
    if (list->count == 0)
        return vm_fail(vm, "there is nothing to Pick: the list is empty");
    call->result = list->items[core_random_below(vm, list->count)];
    return true;
}

bool core_keys(Vm *vm, CoreCall *call) {
    const Map *map = call->arguments[0].map;
    List *keys = call->result.list = list_new(vm, KIND_STRING, map->count);
    for (uint32_t i = 0, count = 0; keys && i < map->used; i++)
        if (map->entries[i].key)
            keys->items[count++].string = map->entries[i].key;
    vm_charge(vm, map->used);
    return keys != NULL;
}

bool core_list_copy(Vm *vm, CoreCall *call) {
    const List *list = call->arguments[0].list;
    List *copy = call->result.list = list_new(vm, call->item, list->count);
    if (copy)
        memcpy(copy->items, list->items, list->count * sizeof(Slot));
    return copy != NULL;
}

bool core_map_copy(Vm *vm, CoreCall *call) {
    const Map *map = call->arguments[0].map;
    if (!(call->result.map = map_new(vm, call->item)))
        return false;
    vm_charge(vm, (size_t)BUILTIN_WORK * map->used);
    for (uint32_t i = 0; i < map->used; i++)
        if (map->entries[i].key &&
            !map_set(vm, call->result.map, map->entries[i].key, map->entries[i].value))
            return false;
    return true;
}

/* Not-a-number goes last, so that the order is a total one. */
static int compare_numbers(const void *a, const void *b) {
    double x = ((const Slot *)a)->number, y = ((const Slot *)b)->number;
    return isunordered(x, y) ? (x != x) - (y != y) : (x > y) - (x < y);
}

static int compare_strings(const void *a, const void *b) {
    return string_order(((const Slot *)a)->string, ((const Slot *)b)->string);
}

/* `weight` is the work of comparing each item once. */
static bool sort(Vm *vm, List *list, size_t weight, int (*compare)(const void *, const void *)) {
    if (list->count < 2)
        return true;
    collect_scan(vm, &list->cell);
    qsort(list->items, list->count, sizeof(Slot), compare);
    vm_charge(vm, weight * (size_t)(32 - __builtin_clz(list->count)));
    return true;
}

bool core_sort_numbers(Vm *vm, CoreCall *call) {
    List *list = call->arguments[0].list;
    return sort(vm, list, (size_t)FIELD_WORK * list->count, compare_numbers);
}

bool core_sort_strings(Vm *vm, CoreCall *call) {
    List *list = call->arguments[0].list;
    size_t bytes = 0;
    for (uint32_t i = 0; i < list->count; i++)
        bytes += list->items[i].string->size;
    if (bytes > MAX_HEAP_BYTES)
        return vm_fail(vm, "there is too much text here to Sort");
    return sort(vm, list, (size_t)BUILTIN_WORK * list->count + bytes / CELL_GRAIN, compare_strings);
}

bool core_shuffle(Vm *vm, CoreCall *call) {
    List *list = call->arguments[0].list;
    collect_scan(vm, &list->cell);
    for (uint32_t count = list->count; count > 1; count--) {
        Slot *chosen = &list->items[core_random_below(vm, count)], item = *chosen;
        *chosen = list->items[count - 1];
        list->items[count - 1] = item;
    }
    vm_charge(vm, (size_t)FIELD_WORK * list->count);
    return true;
}

bool core_fill(Vm *vm, CoreCall *call) {
    double count = call->arguments[0].number;
    if (!core_check_whole(vm, count, "Fill's count"))
        return false;
    if (count < 0)
        return vm_fail(vm, "Fill cannot make a list of %s items", NUMBER_TEXT(count));
    List *list = call->result.list =
        list_new(vm, call->item, (size_t)number_min(count, MAX_ITEMS + 1));
    if (!list)
        return false;
    Slot value = call->arguments[1];
    for (Slot *item = list->items, *end = item + list->count; item < end; item++)
        *item = value;
    return true;
}

bool core_append(Vm *vm, CoreCall *call) {
    return list_append(vm, call->arguments[0].list, call->arguments[1]);
}

bool core_insert(Vm *vm, CoreCall *call) {
    List *list = call->arguments[0].list;
    uint32_t index = 0;
    return list_check_position(vm, list, call->arguments[1].number, list->count + 1, &index) &&
           list_insert(vm, list, index, call->arguments[2]);
}

bool core_list_remove(Vm *vm, CoreCall *call) {
    List *list = call->arguments[0].list;
    uint32_t index = 0;
    if (!list_check_position(vm, list, call->arguments[1].number, list->count, &index))
        return false;
    list_remove(vm, list, index);
    return true;
}

bool core_map_remove(Vm *vm, CoreCall *call) {
    map_remove(vm, call->arguments[0].map, call->arguments[1].string);
    return true;
}

static bool are_equal(Vm *vm, Kind kind, Slot a, Slot b) {
    switch (kind) {
    case KIND_NUMBER: return a.number == b.number;
    case KIND_STRING: return string_equal(vm, a.string, b.string);
    case KIND_OBJECT: return objects_are_same(vm, a.bits, b.bits);
    default: return a.bits == b.bits;
    }
}

/* Counts from 1, and gives 0 for an item that is not there. */
static bool find_item(Vm *vm, const CoreCall *call, uint32_t *position) {
    const List *list = call->arguments[0].list;
    int64_t least_work = vm->work - 8 * (int64_t)MAX_STRING_BYTES;
    uint32_t at = 0;
    for (; at < list->count && !are_equal(vm, call->item, list->items[at], call->arguments[1]);
         at++)
        if (vm->work < least_work)
            return vm_fail(vm, "these strings are too long and too alike to search");
    vm_charge(vm, 2 * (size_t)at);
    *position = at < list->count ? at + 1 : 0;
    return true;
}

bool core_list_has(Vm *vm, CoreCall *call) {
    uint32_t position = 0;
    bool ok = find_item(vm, call, &position);
    call->result.bits = position != 0;
    return ok;
}

bool core_list_find(Vm *vm, CoreCall *call) {
    uint32_t position = 0;
    bool ok = find_item(vm, call, &position);
    call->result.number = position;
    return ok;
}

bool core_discard(Vm *vm, CoreCall *call) {
    uint32_t position = 0;
    bool ok = find_item(vm, call, &position);
    if (position)
        list_remove(vm, call->arguments[0].list, position - 1);
    return ok;
}

bool core_map_has(Vm *vm, CoreCall *call) {
    call->result.bits = map_find(vm, call->arguments[0].map, call->arguments[1].string) != NULL;
    return true;
}
