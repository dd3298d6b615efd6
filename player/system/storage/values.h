/* One child's saved values, in memory and in order of key. It owns copies of all that it is given.
 * A zeroed one is empty. */
#pragma once

#include "player/system/storage.h"

typedef struct {
    StorageKey key;
    Bytes value;
    bool changed; /* since it was read or written */
} StoredValue;

typedef struct {
    ARRAY_OF(StoredValue *) entries;
    bool changed; /* any of them */
} Values;

StoredLookup values_get(const Values *values, const StorageKey *key, Bytes *value);
/* Setting what it already holds is no change. */
bool values_set(Values *values, const StorageKey *key, Bytes value, Error *error);
void values_mark_written(Values *values);
/* Leaves it empty. */
void values_free(Values *values);
