/* The bytes of a SAVED value, offered to variables of every type, which a script then uses. */
#include "common/buffer.h"
#include "noggin/compiler/compilation.h"
#include "noggin/vm/vm.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

/* It changes `a` and `b`, so that they are stored. Short names are ones that libFuzzer can find. */
static const char script[] =
    "TYPE Pet\nn AS NUMBER\ns AS STRING\nf AS Pet\nl AS LIST OF Pet\nm AS MAP OF BOOLEAN\n"
    "END TYPE\n"
    "SAVED a AS Pet\nSAVED b AS MAP OF LIST OF NUMBER\n"
    "SAVED c AS LIST OF STRING\nSAVED d = 0\nSAVED e = \"\"\nSAVED f = FALSE\n"
    "IF a = NOTHING THEN a = NEW Pet\n"
    "Append a.l, a.f\n"
    "FOR EACH pet IN a.l\nIF pet <> NOTHING THEN pet.m[Upper(pet.s) & pet.n] = f\nNEXT\n"
    "FOR EACH key IN Keys(b)\nSort b[key]\nNEXT\n"
    "b[Join(Keys(b), e) & \"!\"] = [d, Len(Join(c, e))]\n";

typedef struct {
    Bytes offered;
    Buffer stored[2];
    const char *only; /* the one variable that is offered anything, or NULL for all */
    size_t complaints;
} Host;

static SavedLookup load(void *context, const SavedKey *key, Bytes *stored) {
    const Host *host = context;
    *stored = host->offered;
    return !host->only || strcmp(host->only, key->variable) == 0 ? SAVED_FOUND : SAVED_ABSENT;
}

static bool store(void *context, const SavedKey *key, Bytes stored) {
    Host *host = context;
    size_t index = (size_t)(*key->variable - 'a');
    if (index < COUNT_OF(host->stored))
        buffer_append(&host->stored[index], stored.data, stored.size);
    return true;
}

static void count_complaint(void *context, const char *text) {
    ((Host *)context)->complaints += strlen(text) > 0;
}

static Bytes compiled_script(void) {
    static Buffer program;
    if (!program.size) {
        const ScriptSource source = {.path = "toy.nog", .text = script, .wanted = true};
        Error error;
        Compilation *compilation = compilation_create(&source, 1, NULL, &error);
        require(compilation && compilation_error_count(compilation) == 0);
        require(compilation_generate(compilation, true, &program, &error));
        compilation_free(compilation);
    }
    return buffer_bytes(&program);
}

static void run(Host *host) {
    const VmHost calls = {
        .context = host, .load_saved = load, .store_saved = store, .log = count_complaint};
    Error error;
    Vm *vm = vm_create(compiled_script(), &calls, 1, &error);
    require(vm && vm_add_object(vm, "toy", host, &error));
    vm_run_frame(vm, 0);
    vm_remove_all_objects(vm);
    require(vm_status(vm).faults == 0);
    vm_free(vm);
}

static void host_free(Host *host) {
    for (size_t i = 0; i < COUNT_OF(host->stored); i++)
        buffer_free(&host->stored[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Host first = {.offered = {data, size}};
    run(&first);
    /* Whatever came in, what goes out is read back without a word. */
    for (size_t i = 0; i < COUNT_OF(first.stored); i++) {
        Host again = {.offered = buffer_bytes(&first.stored[i]), .only = i ? "b" : "a"};
        run(&again);
        require(again.complaints == 0);
        host_free(&again);
    }
    host_free(&first);
    return 0;
}
