#include "noggin/vm/strings.h"

_Static_assert(EVENT_COUNT <= 32, "Module.events has a bit for each event");

static Cell *blank_of(Vm *vm, Kind kind) {
    switch (kind) {
    case KIND_STRING: return &vm->texts[0].cell;
    case KIND_LIST: return &vm->blank_list.cell;
    case KIND_MAP: return &vm->blank_map.cell;
    default: return NULL;
    }
}

static void add_slot(Vm *vm, Layout *layout, CellSlot **next, uint32_t index, uint32_t type) {
    Kind kind = program_kind(&vm->program, type);
    if (!kind_is_cell(kind))
        return;
    if (layout->cell_count++ == 0)
        layout->cells = *next;
    *(*next)++ = (CellSlot){index, type, blank_of(vm, kind)};
    layout->has_collections |= kind == KIND_LIST || kind == KIND_MAP;
}

static void link_layouts(Vm *vm, CellSlot *next) {
    const Program *program = &vm->program;
    for (size_t i = 0; i < program->types.count; i++) {
        const NobType *type = &program->types.items[i];
        vm->layouts[i].size = type->member_count;
        for (uint32_t m = 0; m < type->member_count; m++)
            add_slot(vm, &vm->layouts[i], &next, m,
                     program->members.items[type->first_member + m].type);
    }
    for (uint32_t i = 0; i < program->functions.count; i++) {
        const NobFunction *row = &program->functions.items[i];
        Function *function = &vm->functions[i];
        function->code = vm->code + row->first_word;
        function->module = &vm->modules[row->script];
        function->frame.size = row->register_count;
        for (uint32_t r = 0; r < row->register_count; r++)
            add_slot(vm, &function->frame, &next, r, program_registers(program, i)[r]);
        function->work = row->word_count + function->frame.cell_count + JUMP_WORK;
    }
}

static void link_module(Vm *vm, size_t index) {
    const Program *program = &vm->program;
    const NobScript *row = &program->scripts.items[index];
    Module *module = &vm->modules[index];
    *module = (Module){.row = row,
                       .variables = program->variables.items + row->first_variable,
                       .types = program_registers(program, row->top),
                       .handlers = program->handlers.items + row->first_handler};
    for (uint32_t i = 0; i < row->handler_count; i++)
        module->events |= 1u << program->event_ids[module->handlers[i].event];
    for (uint32_t i = 0; i < row->variable_count; i++) {
        module->has_saved |= module->variables[i].role == NOB_SAVED;
        module->has_properties |= module->variables[i].role == NOB_PROPERTY;
    }
    vm->layouts[program->types.count + index] = vm->functions[row->top].frame;
}

static size_t count_cell_slots(const Program *program) {
    size_t count = program->members.count;
    for (size_t i = 0; i < program->registers.count; i++)
        count += kind_is_cell(program_kind(program, program->registers.items[i]));
    return count;
}

bool vm_link(Vm *vm) {
    const Program *program = &vm->program;
    Arena *arena = &vm->arena;
    CellSlot *slots = ARENA_NEW(arena, CellSlot, count_cell_slots(program) + 1);
    char *letters = ARENA_NEW(arena, char, 2 * COUNT_OF(vm->characters));
    vm->functions = ARENA_NEW(arena, Function, program->functions.count + 1);
    vm->layouts = ARENA_NEW(arena, Layout, program->types.count + program->scripts.count);
    vm->texts = ARENA_NEW(arena, String, program->texts.count);
    vm->modules = ARENA_NEW(arena, Module, program->scripts.count + 1);
    vm->listeners = ARENA_NEW(arena, uint32_t, program->messages.count + 1);
    if (!slots || !letters || !vm->functions || !vm->layouts || !vm->texts || !vm->modules ||
        !vm->listeners)
        return error_no_memory(&vm->fault);

    for (size_t i = 0; i < program->texts.count; i++)
        vm->texts[i] = string_permanent(vm_name(vm, program->texts.items[i]));
    for (size_t i = 0; i < COUNT_OF(vm->characters); i++) {
        letters[2 * i] = (char)i;
        vm->characters[i] = string_permanent(&letters[2 * i]);
    }
    vm->blank_list =
        (List){.cell = {.kind = CELL_LIST, .mark = MARK_PERMANENT}, .items = (Slot *)slots};
    vm->blank_map.cell = (Cell){.kind = CELL_MAP, .mark = MARK_PERMANENT};
    link_layouts(vm, slots);
    for (size_t i = 0; i < program->scripts.count; i++)
        link_module(vm, i);
    return true;
}
