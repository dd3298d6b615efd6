#include "noggin/vm/collections.h"

#include "noggin/vm/numbers.h"

enum { MOST_INLINE_ITEMS = 16, FIRST_CAPACITY = 4 };

bool collection_too_long(Vm *vm, const Cell *cell) {
    const char *noun = cell->kind == CELL_LIST ? "list" : "map";
    return vm_fail(vm, "this %s is too long: the memory limit for one is %d items", noun,
                   MAX_ITEMS);
}

List *list_new(Vm *vm, Kind item, size_t count) {
    if (count > MAX_ITEMS) {
        collection_too_long(vm, &vm->blank_list.cell);
        return NULL;
    }
    size_t capacity = count ? count : FIRST_CAPACITY;
    size_t inline_items = capacity <= MOST_INLINE_ITEMS ? capacity : 0;
    Block *block = NULL;
    if (!inline_items &&
        !(block = heap_alloc(vm, sizeof *block + count * sizeof(Slot), CELL_BLOCK)))
        return NULL;
    List *list = heap_alloc(vm, sizeof *list + inline_items * sizeof(Slot), CELL_LIST);
    if (!list)
        return NULL;
    list->cell.holds_cells = kind_is_cell(item);
    list->count = (uint32_t)count;
    list->capacity = (uint32_t)capacity;
    list->items = block ? block->slots : (Slot *)(list + 1);
    return list;
}

bool list_grow(Vm *vm, List *list) {
    if (list->count >= MAX_ITEMS || list == &vm->blank_list)
        return collection_too_long(vm, &list->cell);
    uint32_t capacity = (uint32_t)int_clamp(2 * (int)list->count, FIRST_CAPACITY, MAX_ITEMS);
    size_t size = sizeof(Block) + capacity * sizeof(Slot);
    Block *block;
    if (list->count > MOST_INLINE_ITEMS && !list->cell.dropped &&
        cell_around(list->items)->is_large)
        block = heap_resize(vm, (Block *)cell_around(list->items), size);
    else if ((block = heap_alloc(vm, size, CELL_BLOCK)))
        memcpy(block->slots, list->items, list->count * sizeof(Slot));
    if (!block)
        return false;
    list->items = block->slots;
    list->capacity = capacity;
    list->cell.dropped = 0;
    return true;
}

bool list_insert(Vm *vm, List *list, uint32_t index, Slot item) {
    uint32_t moved = list->count - index;
    if (!list_append(vm, list, item))
        return false;
    memmove(list->items + index + 1, list->items + index, moved * sizeof(Slot));
    list->items[index] = item;
    collect_note_insertion(vm, list, index);
    vm_charge(vm, moved);
    return true;
}

void list_remove(Vm *vm, List *list, uint32_t index) {
    if (list->cell.holds_cells)
        collect_shade(&vm->heap, list->items[index].cell);
    list->count--;
    if (index == 0 && list->count > 0) {
        list->items++;
        list->capacity--;
        list->cell.dropped++;
        return;
    }
    memmove(list->items + index, list->items + index + 1, (list->count - index) * sizeof(Slot));
    vm_charge(vm, list->count - index);
}

bool list_check_position(Vm *vm, const List *list, double position, uint32_t last,
                         uint32_t *index) {
    const char *plural = list->count == 1 ? "" : "s";
    if (position != number_floor(position))
        return vm_fail(vm, "index %s is not a whole number (the list has %u item%s)",
                       NUMBER_TEXT(position), list->count, plural);
    if (position < 1 || position > last)
        return vm_fail(vm, "index %s is outside the list, which has %u item%s%s",
                       NUMBER_TEXT(position), list->count, plural,
                       position == 0 ? ". The first item is number 1." : "");
    *index = (uint32_t)position - 1;
    return true;
}
