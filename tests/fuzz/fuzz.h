/* What every target shares (docs/fuzzing.md). A target reports a fault by dying. */
#pragma once

#include "common/arena.h"
#include "common/error.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

#define require(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: this should hold: %s\n", __FILE__, __LINE__, #condition);      \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

/* In the sample title (sample.h): gives an object each of a program's first few scripts, and plays.
 * False if the program is refused. */
bool sample_run_program(Bytes program);

/* Changes one section of a container, at any depth, and mends the offsets and the checksums. So the
 * damage gets past them, and each input is a file that the real programs can be given. */
size_t mutate_container(uint8_t *data, size_t size, size_t room, unsigned seed);

#define MUTATE_BEHIND_CHECKSUMS                                                                    \
    size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {       \
        return mutate_container(data, size, room, seed);                                           \
    }
