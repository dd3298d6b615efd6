/* What the interpreter does out of line: the rarer instructions, and the rare cases of the common
 * ones. Each runs the instruction at `pc` for the running task, or faults. */
#pragma once

#include "noggin/vm/machine.h"

typedef bool Operation(Vm *vm, const CodeWord *pc, Slot *registers);

Operation operate_sqrt, operate_character, operate_join;
Operation operate_new_record, operate_new_list, operate_new_map, operate_append;
Operation operate_on_item; /* any instruction that takes a list and a position */
Operation operate_on_key, operate_on_foreign, operate_narrow;
Operation operate_meanwhile, operate_become, operate_give;

/* These only fault. */
Operation fail_division, fail_power, fail_member, fail_step;

/* The object, if it is alive and runs the script. `name` is what is wanted of it. */
Instance *object_running(Vm *vm, ObjectRef ref, const Module *module, uint32_t name);
/* The note on one of the running script's variables, or NULL. */
VariableNote *variable_note(const Vm *vm, const Slot *variables, uint32_t slot);
