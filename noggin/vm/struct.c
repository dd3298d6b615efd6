#include "noggin/vm/collections.h"

Struct *struct_new(Vm *vm, uint32_t index, uint32_t named) {
    const Layout *layout = &vm->layouts[index];
    Struct *made = heap_alloc(vm, struct_bytes(layout), CELL_STRUCT);
    if (!made)
        return NULL;
    made->cell.layout = index;
    memset(made->slots, 0, layout->size * sizeof(Slot));
    layout_blank(layout, made->slots);
    for (uint32_t i = 0; i < layout->cell_count && layout->cells[i].index < named; i++) {
        const NobType *type = &vm->program.types.items[layout->cells[i].type];
        Kind item = program_kind(&vm->program, type->item);
        Slot *slot = &made->slots[layout->cells[i].index];
        if ((type->kind == KIND_LIST && !(slot->list = list_new(vm, item, 0))) ||
            (type->kind == KIND_MAP && !(slot->map = map_new(vm, item))))
            return NULL;
    }
    return made;
}
