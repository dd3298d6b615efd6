/* A SAVED value as bytes (docs/formats/bytecode.md). Lists, maps and records are numbered nodes, so
 * sharing and cycles survive, and nothing here recurses. A record's members go by name. */
#pragma once

#include "noggin/vm/machine.h"

enum { SAVED_VERSION = 1 };

/* Each value starts with its Kind. A record that is NOTHING has KIND_NONE. */
bool saved_write(Vm *vm, Slot value, uint32_t type, Buffer *out);

/* A member that was stored with another type keeps its starting value, and `*misfit` names it. */
bool saved_read(Vm *vm, Bytes stored, uint32_t type, Slot *value, const char **misfit);
