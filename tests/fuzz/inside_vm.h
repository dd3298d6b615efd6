/* What the targets need of a Vm that no host does. */
#pragma once

#include "noggin/vm/program.h"
#include "noggin/vm/vm.h"

const Program *program_of(const Vm *vm);
/* Endless loops are harmless, but a whole slice for each would leave no time for anything else. */
void shorten_slices(Vm *vm);
