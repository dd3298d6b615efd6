/* The built-ins that the VM does itself: one function for each row of core.def. */
#pragma once

#include "noggin/vm/machine.h"
#include "noggin/vm/numbers.h"

typedef struct {
    Slot arguments[BUILTIN_MAX_PARAMETERS];
    uint32_t count;
    Kind item; /* what T is */
    Slot result;
} CoreCall;

#define BUILTIN(id, ...) bool core_##id(Vm *vm, CoreCall *call);
#include "noggin/tables/core.def"
#undef BUILTIN

/* Runs the CALL_CORE at `pc`. */
bool core_call(Vm *vm, const CodeWord *pc, Slot *registers);

/* From 0 up to, but not including, `count`. */
uint64_t core_random_below(Vm *vm, uint64_t count);

static inline bool core_check_whole(Vm *vm, double number, const char *what) {
    return number == number_floor(number) ||
           vm_fail(vm, "%s must be a whole number, not %s", what, NUMBER_TEXT(number));
}

/* Objects that have been destroyed are all NOTHING. */
static inline bool objects_are_same(const Vm *vm, ObjectRef a, ObjectRef b) {
    return a == b || (!vm_object(vm, a) && !vm_object(vm, b));
}
