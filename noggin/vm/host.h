/* The border with the host: values that cross it, its built-ins and its objects' fields.
 * Whatever comes in is checked against the type that the code expects. */
#pragma once

#include "noggin/vm/machine.h"

/* The Value borrows from the heap and from the scratch arena. */
bool value_from_slot(Vm *vm, Slot slot, uint32_t type, Value *value);
bool slot_from_value(Vm *vm, Value value, uint32_t type, Slot *slot);

/* Each runs the instruction at `pc` for the running task. */
bool host_call(Vm *vm, const CodeWord *pc, Slot *registers);
bool host_get_field(Vm *vm, const CodeWord *pc, Slot *registers);
bool host_set_field(Vm *vm, const CodeWord *pc, Slot *registers);

/* Always false: the fault for using a member, variable, routine or field of NOTHING. */
bool fail_on_nothing(Vm *vm, const char *name);
