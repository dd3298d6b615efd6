#include "player/system/storage/values.h"

#include <string.h>

static int compare_variables(const StorageKey *a, const StorageKey *b) {
    int order = strcmp(a->scene, b->scene);
    order = order ? order : strcmp(a->owner, b->owner);
    return order ? order : strcmp(a->name, b->name);
}

static int compare_keys(const StorageKey *a, const StorageKey *b) {
    int order = compare_variables(a, b);
    return order ? order : strcmp(a->type, b->type);
}

/* Finds where the key is, or would go. */
static StoredValue *find(const Values *values, const StorageKey *key, size_t *place) {
    size_t low = 0, high = values->entries.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare_keys(&values->entries.items[middle]->key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *place = low;
    StoredValue *entry = low < values->entries.count ? values->entries.items[low] : NULL;
    return entry && compare_keys(&entry->key, key) == 0 ? entry : NULL;
}

StoredLookup values_get(const Values *values, const StorageKey *key, Bytes *value) {
    size_t place;
    const StoredValue *entry = find(values, key, &place);
    if (entry) {
        *value = entry->value;
        return STORED_FOUND;
    }
    for (size_t i = place ? place - 1 : 0; i <= place && i < values->entries.count; i++)
        if (compare_variables(&values->entries.items[i]->key, key) == 0)
            return STORED_OTHER_TYPE;
    return STORED_ABSENT;
}

/* One block: the entry, its value, then its key's texts. */
static StoredValue *entry_create(StorageKey key, Bytes value) {
    const char **texts[] = {&key.scene, &key.owner, &key.name, &key.type};
    size_t size = sizeof(StoredValue) + value.size;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        size += strlen(*texts[i]) + 1;
    StoredValue *entry = malloc(size);
    if (!entry)
        return NULL;
    uint8_t *data = (uint8_t *)(entry + 1), *next = data + value.size;
    if (value.size)
        memcpy(data, value.data, value.size);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        size_t text_size = strlen(*texts[i]) + 1;
        *texts[i] = memcpy(next, *texts[i], text_size);
        next += text_size;
    }
    *entry = (StoredValue){key, {data, value.size}, true};
    return entry;
}

bool values_set(Values *values, const StorageKey *key, Bytes value, Error *error) {
    size_t place;
    StoredValue *old = find(values, key, &place);
    if (old && old->value.size == value.size &&
        (!value.size || memcmp(old->value.data, value.data, value.size) == 0))
        return true;
    StoredValue *entry = ARRAY_RESERVE(&values->entries, values->entries.count + 1)
                             ? entry_create(*key, value)
                             : NULL;
    if (!entry)
        return error_no_memory(error);
    StoredValue **slot = values->entries.items + place;
    if (!old)
        memmove(slot + 1, slot, (values->entries.count++ - place) * sizeof(StoredValue *));
    free(old);
    *slot = entry;
    values->changed = true;
    return true;
}

void values_mark_written(Values *values) {
    for (size_t i = 0; values->changed && i < values->entries.count; i++)
        values->entries.items[i]->changed = false;
    values->changed = false;
}

void values_free(Values *values) {
    for (size_t i = 0; i < values->entries.count; i++)
        free(values->entries.items[i]);
    ARRAY_FREE(&values->entries);
    values->changed = false;
}
