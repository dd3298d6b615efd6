/* A .nob: the verifier, and then the VM and the player's built-ins on whatever it lets in. */
#include "noggin/vm/program.h"
#include "tests/fuzz/fuzz.h"

MUTATE_BEHIND_CHECKSUMS

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Program program;
    if (program_open(&program, (Bytes){data, size}, &arena, &(Error){0}))
        sample_run_program((Bytes){data, size});
    arena_free(&arena);
    return 0;
}
