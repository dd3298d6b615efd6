#include "noggin/vm/host.h"

#include "common/text.h"
#include "noggin/vm/collections.h"
#include "noggin/vm/strings.h"
#include "noggin/vm/task.h"

static const char *type_name(const Vm *vm, uint32_t type) {
    return vm_name(vm, vm->program.types.items[type].name);
}

/* The type of a list's items, if they are plain values, or else KIND_NONE. */
static uint32_t plain_item(const Vm *vm, uint32_t type) {
    const NobType *row = &vm->program.types.items[type];
    return row->kind == KIND_LIST && row->item < KIND_LIST ? row->item : KIND_NONE;
}

static bool plain_value(Vm *vm, Slot slot, uint32_t type, Value *value) {
    switch (type) {
    case KIND_NUMBER: *value = value_number(slot.number); return true;
    case KIND_BOOLEAN: *value = value_boolean(slot.bits != 0); return true;
    case KIND_OBJECT: *value = value_object(vm_object(vm, slot.bits) ? slot.bits : 0); return true;
    case KIND_STRING: *value = value_string(string_text(vm, slot.string)); return value->string;
    default: return vm_fail(vm, "a %s cannot be used outside a script", type_name(vm, type));
    }
}

bool value_from_slot(Vm *vm, Slot slot, uint32_t type, Value *value) {
    uint32_t item = plain_item(vm, type);
    if (!item)
        return plain_value(vm, slot, type, value);
    Value *items = ARENA_NEW(&vm->scratch, Value, (size_t)slot.list->count + 1);
    if (!items)
        return error_no_memory(&vm->fault);
    vm_charge(vm, (size_t)FIELD_WORK * slot.list->count);
    for (size_t i = 0, bytes = 0; i < slot.list->count; i++) {
        if (item == KIND_STRING && (bytes += slot.list->items[i].string->size) > MAX_STRING_BYTES)
            return vm_fail(
                vm, "this list has too much text to use outside a script: the limit is %d MB",
                MAX_STRING_BYTES >> 20);
        if (!plain_value(vm, slot.list->items[i], item, &items[i]))
            return false;
    }
    *value = value_list(items, slot.list->count);
    return true;
}

static String *string_from_host(Vm *vm, const char *text) {
    Bytes bytes = {(const uint8_t *)text, text ? strlen(text) : 0};
    return string_new(vm, text, text_valid_length(bytes));
}

static bool plain_slot(Vm *vm, Value value, uint32_t type, Slot *slot) {
    if (value.kind != type || type >= KIND_LIST)
        return vm_fail(vm, "a %s is needed here, not %s%s", type_name(vm, type),
                       value.kind == VALUE_NONE ? "nothing" : "a ",
                       value.kind >= VALUE_LIST ? "LIST"
                       : value.kind             ? type_name(vm, value.kind)
                                                : "");
    if (type == KIND_STRING)
        return (slot->string = string_from_host(vm, value.string)) != NULL;
    if (type == KIND_NUMBER)
        slot->number = value.number;
    else
        slot->bits = type == KIND_BOOLEAN ? value.boolean : value.object;
    return true;
}

bool slot_from_value(Vm *vm, Value value, uint32_t type, Slot *slot) {
    uint32_t item = plain_item(vm, type);
    if (!item || value.kind != VALUE_LIST)
        return plain_slot(vm, value, type, slot);
    if (!(slot->list = list_new(vm, item, value.count)))
        return false;
    for (uint32_t i = 0; i < value.count; i++)
        if (!plain_slot(vm, value.items[i], item, &slot->list->items[i]))
            return false;
    return true;
}

bool fail_on_nothing(Vm *vm, const char *name) {
    return vm_fail(vm, "there is no '%.200s' to use, because what is before the dot is NOTHING",
                   name);
}

/* The register changes only if the value fits. */
static bool accept(Vm *vm, Value value, uint32_t type, Slot *target, const char *name) {
    Slot slot;
    if (!slot_from_value(vm, value, type, &slot))
        return error_prefix(&vm->fault, "the player's answer for %s does not fit", name);
    *target = slot;
    return true;
}

static bool take_result(Vm *vm, const Builtin *builtin, Value result, Slot *registers,
                        CodeWord target) {
    return builtin->result == SHAPE_NONE ||
           accept(vm, result, shape_type(builtin->result), &registers[target], builtin->name);
}

static bool lend_arguments(Vm *vm, const Builtin *builtin, const CodeWord *pc,
                           const Slot *registers, Value *arguments) {
    uint32_t first = builtin->flags & BUILTIN_METHOD ? 1 : 0;
    if (first && !vm_object(vm, registers[pc[3]].bits))
        return fail_on_nothing(vm, builtin->name);
    for (uint32_t i = 0; i < pc[2]; i++) {
        Shape shape = i < first ? SHAPE_OBJECT : builtin->parameters[i - first].shape;
        if (!value_from_slot(vm, registers[pc[3 + i]], shape_type(shape), &arguments[i]))
            return false;
    }
    return true;
}

bool host_call(Vm *vm, const CodeWord *pc, Slot *registers) {
    Task *task = vm->running;
    StageBuiltin id = vm->program.stage_ids[pc[1]];
    const Builtin *builtin = &stage_builtins[id];
    Value arguments[BUILTIN_MAX_PARAMETERS + 1];
    if (!lend_arguments(vm, builtin, pc, registers, arguments)) {
        arena_free(&vm->scratch);
        return false;
    }
    vm_charge(vm, HOST_WORK);

    /* It is asleep already, so that the host may wake it before answering. */
    task_move_on(task, TASK_SLEEPING);
    task->awaited = id;
    task->base = registers;
    task->pc = pc + WORDS_CALL_STAGE - 1 + pc[2];
    Error fault;
    fault.message[0] = 0;
    Call call = {task->owner->ref, arguments, (int)pc[2], task->ticket, {0}, &fault};
    CallOutcome outcome = vm->host.call(vm->host.context, id, &call);
    if (outcome != CALL_SLEEP && task->status == TASK_SLEEPING)
        task_move_on(task, TASK_RUNNING);
    bool done = outcome == CALL_FAULT
                    ? vm_fail(vm, "%s", fault.message)
                    : outcome == CALL_SLEEP || task->status == TASK_ENDED ||
                          take_result(vm, builtin, call.result, registers, pc[3 + pc[2]]);
    arena_free(&vm->scratch);
    return done;
}

bool vm_spend(Vm *vm, size_t work) {
    if (vm->running)
        vm_charge(vm, work);
    return vm->running != NULL;
}

bool vm_is_sleeping(const Vm *vm, Ticket ticket) {
    const Task *task = task_find(vm, ticket);
    return task && task->status == TASK_SLEEPING;
}

void vm_wake(Vm *vm, Ticket ticket, Value result) {
    if (!vm_is_sleeping(vm, ticket))
        return;
    Task *task = task_find(vm, ticket);
    collect_scan_task(vm, task);
    if (!take_result(vm, &stage_builtins[task->awaited], result, task->base, task->pc[-1])) {
        task->pc--;
        if (task == vm->running)
            fault_report_loose(vm, task->owner);
        else
            fault_report(vm, task);
        task_end(vm, task);
    } else if (task == vm->running) {
        task_move_on(task, TASK_RUNNING);
    } else {
        schedule_task(vm, task);
    }
}

bool host_get_field(Vm *vm, const CodeWord *pc, Slot *registers) {
    FieldId id = vm->program.field_ids[pc[3]];
    const Field *field = &object_fields[id];
    const Instance *object = vm_object(vm, registers[pc[2]].bits);
    if (!object)
        return fail_on_nothing(vm, field->name);
    vm_charge(vm, FIELD_WORK);
    Value value = vm->host.get_field(vm->host.context, object->data, id);
    if (value.kind != VALUE_NUMBER || field->kind != VALUE_NUMBER)
        return accept(vm, value, field->kind, &registers[pc[1]], field->name);
    registers[pc[1]].number = value.number;
    return true;
}

bool host_set_field(Vm *vm, const CodeWord *pc, Slot *registers) {
    FieldId id = vm->program.field_ids[pc[2]];
    const Field *field = &object_fields[id];
    const Instance *object = vm_object(vm, registers[pc[1]].bits);
    if (!object)
        return fail_on_nothing(vm, field->name);
    vm_charge(vm, FIELD_WORK);
    Value value;
    bool done = plain_value(vm, registers[pc[3]], field->kind, &value) &&
                vm->host.set_field(vm->host.context, object->data, id, value, &vm->fault);
    if (field->kind == VALUE_STRING)
        arena_free(&vm->scratch);
    return done;
}
