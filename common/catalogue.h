/* A language's texts, used in place. The caller owns the bytes; a Catalogue is a checked view. */
#pragma once

#include "common/error.h"

typedef struct {
    size_t count;
} Catalogue;

bool catalogue_open(Catalogue *catalogue, Bytes file, Error *error);
/* The words for a folded id, or NULL. */
const char *catalogue_find(const Catalogue *catalogue, const char *id);
/* The form of them that goes with a count, by the language's own plural rule. */
const char *catalogue_find_plural(const Catalogue *catalogue, const char *id, uint64_t count);
