#include "noggin/vm/operations.h"

#include "noggin/vm/collections.h"
#include "noggin/vm/core.h"
#include "noggin/vm/host.h"
#include "noggin/vm/instance.h"
#include "noggin/vm/strings.h"

#define R(operand) (registers[pc[operand]])

bool fail_division(Vm *vm, const CodeWord *pc, Slot *registers) {
    (void)registers;
    return vm_fail(vm, "division by zero%s", opcode_at(pc) == OP_MOD ? " in MOD" : "");
}

bool fail_power(Vm *vm, const CodeWord *pc, Slot *registers) {
    if (R(2).number == 0)
        return vm_fail(vm, "division by zero: 0 has no negative powers");
    return vm_fail(vm, "%s is negative, so its power must be a whole number, not %s",
                   NUMBER_TEXT(R(2).number), NUMBER_TEXT(R(3).number));
}

bool fail_step(Vm *vm, const CodeWord *pc, Slot *registers) {
    (void)pc, (void)registers;
    return vm_fail(vm, "this FOR would never end, because its STEP is 0");
}

bool fail_member(Vm *vm, const CodeWord *pc, Slot *registers) {
    (void)registers;
    const Program *program = &vm->program;
    const CodeWord *operands = pc + (opcode_at(pc) == OP_GET_MEMBER ? 2 : 1);
    uint32_t function = program_function_at(program, pc - vm->code);
    const NobType *type = &program->types.items[program_registers(program, function)[operands[0]]];
    return fail_on_nothing(
        vm, vm_name(vm, program->members.items[type->first_member + operands[1]].name));
}

bool operate_sqrt(Vm *vm, const CodeWord *pc, Slot *registers) {
    CoreCall call = {.arguments = {R(2)}};
    if (!core_sqrt(vm, &call))
        return false;
    R(1) = call.result;
    return true;
}

bool operate_character(Vm *vm, const CodeWord *pc, Slot *registers) {
    CoreCall call = {.arguments = {R(2), R(3), {.number = 1}}};
    if (!core_mid(vm, &call))
        return false;
    R(1) = call.result;
    return true;
}

/* A register changes only when there is something to put in it. */
static bool give_cell(Slot *target, void *cell) {
    if (cell)
        target->cell = cell;
    return cell != NULL;
}

bool operate_join(Vm *vm, const CodeWord *pc, Slot *registers) {
    return give_cell(&R(1), string_join(vm, registers, pc + 3, pc[2]));
}

bool operate_new_record(Vm *vm, const CodeWord *pc, Slot *registers) {
    return give_cell(&R(1), struct_new(vm, pc[2], UINT32_MAX));
}

bool operate_new_list(Vm *vm, const CodeWord *pc, Slot *registers) {
    List *list = list_new(vm, program_kind(&vm->program, pc[2]), pc[3]);
    for (uint32_t i = 0; list && i < pc[3]; i++)
        list->items[i] = R(4 + i);
    return give_cell(&R(1), list);
}

bool operate_new_map(Vm *vm, const CodeWord *pc, Slot *registers) {
    return give_cell(&R(1), map_new(vm, program_kind(&vm->program, pc[2])));
}

bool operate_append(Vm *vm, const CodeWord *pc, Slot *registers) {
    return list_append(vm, R(1).list, R(2));
}

/* Nearly always a fault, but a position such as 1e-20 + 1 is whole only once it is added up. */
bool operate_on_item(Vm *vm, const CodeWord *pc, Slot *registers) {
    Opcode op = opcode_at(pc);
    bool reads = op == OP_GET_ITEM || op == OP_GET_ITEM_AT || op == OP_GET_VARIABLE_ITEM;
    bool in_variable =
        op == OP_GET_VARIABLE_ITEM || op == OP_SET_VARIABLE_ITEM || op == OP_SET_VARIABLE_ITEM_CELL;
    const CodeWord *operands = pc + (reads ? 2 : 1);
    List *list = (in_variable ? vm->running->variables : registers)[operands[0]].list;
    double position = op == OP_GET_ITEM_AT ? (int32_t)operands[1]
                                           : registers[operands[1]].number + (int32_t)operands[2];
    uint32_t index = 0;
    if (!list_check_position(vm, list, position, list->count, &index))
        return false;
    Slot *item = &list->items[index];
    if (reads)
        R(1) = *item;
    else if (op == OP_ADD_TO_ITEM)
        item->number += R(4).number;
    else if (op == OP_SET_ITEM_K)
        item->bits = code_bits(pc + 4);
    else if (list->cell.holds_cells)
        heap_store(&vm->heap, item, R(4));
    else
        *item = R(4);
    return true;
}

bool operate_on_key(Vm *vm, const CodeWord *pc, Slot *registers) {
    if (opcode_at(pc) == OP_SET_KEY)
        return map_set(vm, R(1).map, R(2).string, R(3));
    String *key = R(opcode_at(pc) == OP_GET_KEY ? 3 : 2).string;
    return vm_fail(vm, "the map has no key \"%s\"", STRING_EXCERPT(key));
}

static bool check_script(Vm *vm, const Instance *object, const Module *module) {
    if (object->module == module)
        return true;
    return vm_fail(vm, "this object does not run '%.200s': its script is %s%.200s%s",
                   vm_name(vm, module->row->name), object->module ? "'" : "",
                   object->module ? vm_name(vm, object->module->row->name) : "NOTHING",
                   object->module ? "'" : "");
}

Instance *object_running(Vm *vm, ObjectRef ref, const Module *module, uint32_t name) {
    Instance *object = vm_object(vm, ref);
    bool fits = object ? check_script(vm, object, module) : fail_on_nothing(vm, vm_name(vm, name));
    return fits ? object : NULL;
}

bool operate_narrow(Vm *vm, const CodeWord *pc, Slot *registers) {
    const Instance *object = vm_object(vm, R(2).bits);
    if (object && !check_script(vm, object, &vm->modules[pc[3]]))
        return false;
    R(1) = R(2);
    return true;
}

bool operate_on_foreign(Vm *vm, const CodeWord *pc, Slot *registers) {
    const CodeWord *operands = pc + (opcode_at(pc) == OP_GET_FOREIGN ? 2 : 1);
    const Module *module = &vm->modules[operands[1]];
    uint32_t name = operands[2] == NOB_ME
                        ? module->row->name
                        : module->variables[operands[2] - NOB_FIRST_VARIABLE].name;
    Instance *object = object_running(vm, registers[operands[0]].bits, module, name);
    if (!object)
        return false;
    Slot *variable = &object->variables->slots[operands[2]];
    if (opcode_at(pc) == OP_GET_FOREIGN)
        R(1) = *variable;
    else if (opcode_at(pc) == OP_SET_FOREIGN)
        *variable = R(4);
    else
        heap_store(&vm->heap, variable, R(4));
    return true;
}

bool operate_meanwhile(Vm *vm, const CodeWord *pc, Slot *registers) {
    const Task *parent = vm->running;
    Task *task = task_check_room(vm, parent->owner)
                     ? task_begin(vm, parent->owner, &vm->functions[pc[1]], parent->variables)
                     : NULL;
    if (!task)
        return false;
    for (uint32_t i = 0; i < pc[2]; i++)
        task->base[i] = R(3 + i);
    task->state = parent->state;
    task->sender = parent->sender;
    schedule_task(vm, task);
    return true;
}

/* Whose variables these are, unless that object has been destroyed or that library reset. */
static Instance *instance_of(const Vm *vm, const Slot *variables) {
    const Module *module = &vm->modules[cell_around(variables)->layout - vm->program.types.count];
    Instance *instance = module->library ? module->library : vm_object(vm, variables[NOB_ME].bits);
    return instance && (const Cell *)instance->variables == cell_around(variables) ? instance
                                                                                   : NULL;
}

bool operate_become(Vm *vm, const CodeWord *pc, Slot *registers) {
    (void)registers;
    Instance *object = instance_of(vm, vm->running->variables);
    if (object)
        events_become(vm, object, pc[1]);
    return true;
}

VariableNote *variable_note(const Vm *vm, const Slot *variables, uint32_t slot) {
    const Instance *instance = instance_of(vm, variables);
    bool has_note = instance && instance->notes && slot != NOB_ME;
    return has_note ? &instance->notes[slot - NOB_FIRST_VARIABLE] : NULL;
}

/* A first value that had to be worked out is saved whatever it is. */
bool operate_give(Vm *vm, const CodeWord *pc, Slot *registers) {
    (void)registers;
    VariableNote *note = variable_note(vm, vm->running->variables, pc[1]);
    if (note)
        *note = (VariableNote){.is_given = true};
    return true;
}
