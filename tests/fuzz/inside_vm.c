#include "tests/fuzz/inside_vm.h"

#include "noggin/vm/machine.h"

enum { SLICE_HALVINGS = 12 };

const Program *program_of(const Vm *vm) {
    return &vm->program;
}

void shorten_slices(Vm *vm) {
    for (size_t i = 0; i < vm->program.functions.count; i++)
        vm->functions[i].overruns = SLICE_HALVINGS;
}
