/* Finds one of a scene's or a sprite's few things by the name that a script gives it. */
#pragma once

#include "common/text.h"

#include <stddef.h>

/* A view of an array of structs that each have a folded `name`. */
typedef struct {
    const void *items;
    size_t count, item_size, name_offset;
} NamedItems;

#define NAMED_ITEMS(Type, items, count)                                                            \
    ((NamedItems){items, count, sizeof(Type), offsetof(Type, name)})

/* The index of a name in any letter case. Or else -1, with a phrase that suggests another. */
int lookup_name(NamedItems list, const char *name, char phrase[NAME_SIZE]);
