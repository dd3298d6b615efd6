/* A host for the VM with just enough of a stage to test it. Fields that are numbers are stored;
 * Clone, Destroy, Named and Text work; whatever waits sleeps until the test wakes it. MOCK_TEST
 * makes a MockStage for a test, and frees it and all that it holds. */
#pragma once

#include "common/array.h"
#include "common/buffer.h"
#include "noggin/vm/vm.h"

typedef struct {
    const char *name;
    ObjectRef ref;
    double numbers[FIELD_COUNT];
} MockObject;

typedef struct {
    const char *owner, *variable, *type;
    Bytes bytes;
} MockSaved;

typedef struct {
    Vm *vm;
    Buffer program;
    Buffer output, log; /* each line of output ends in a space */
    ARRAY_OF(MockObject *) objects;
    ARRAY_OF(MockSaved) saved;
    Ticket sleeper;  /* the last */
    bool misbehaves; /* its answers are of the wrong kind */
    bool refuses_saves;
    Arena arena;
} MockStage;

/* `scripts` is pairs of a name and a text, then NULL. A mistake in them fails the test. */
void mock_compile(Buffer *program, bool optimise, const char *const *scripts);
/* Replaces the stage's Vm, keeping what has been saved. False if the program is refused. */
bool mock_load(MockStage *stage, Bytes program, Error *error);
#define MOCK_OPEN(stage, ...) mock_open(stage, (const char *const[]){__VA_ARGS__, NULL})
void mock_open(MockStage *stage, const char *const *scripts);

/* The object's name is its script's. 0 on failure. */
ObjectRef mock_add(MockStage *stage, const char *script);
/* Runs frames of a tenth of a second, and gives what they printed. */
const char *mock_run(MockStage *stage, int frames);

/* For cmocka: a test whose state is a fresh MockStage. */
int mock_set_up(void **state);
int mock_tear_down(void **state);
#define MOCK_TEST(function) cmocka_unit_test_setup_teardown(function, mock_set_up, mock_tear_down)
