/* Changes that go into the database together. A Batch owns copies of all that it is given, so that
 * another thread can write it. A zeroed one is empty. */
#pragma once

#include "common/array.h"
#include "player/system/storage/database.h"

/* batch.c gives each one's parameters. */
typedef enum { CHANGE_CHILD, CHANGE_DELETE_CHILD, CHANGE_VALUE, CHANGE_ANSWER } ChangeKind;

typedef struct {
    ChangeKind kind;
    Parameters parameters;
} Change;

typedef struct {
    Arena arena;
    ARRAY_OF(Change) changes;
} Batch;

bool batch_add(Batch *batch, ChangeKind kind, Parameters parameters, Error *error);
bool batch_has(const Batch *batch, ChangeKind kind);
bool batch_write(const Batch *batch, sqlite3 *database, Error *error);
/* Leaves it empty. */
void batch_free(Batch *batch);
