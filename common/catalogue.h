/* A language's texts, used in place. The caller owns the bytes; a Catalogue is a checked view. */
#pragma once

#include "common/buffer.h"

typedef struct CatalogueRecord CatalogueRecord;

typedef struct {
    size_t count;
    const CatalogueRecord *records;
    const char *strings, *plural_rule;
} Catalogue;

bool catalogue_open(Catalogue *catalogue, Bytes file, Error *error);
/* The words for a folded id, or NULL. */
const char *catalogue_find(const Catalogue *catalogue, const char *id);
/* The form of them that goes with a count, by the language's own plural rule. */
const char *catalogue_find_plural(const Catalogue *catalogue, const char *id, uint64_t count);

typedef struct {
    const char *id; /* folded */
    const char *const *forms;
    size_t form_count; /* 1 for a text with no plural */
} CatalogueText;

/* The texts are in order of id. */
bool catalogue_write(Buffer *out, const char *plural_rule, const CatalogueText *texts, size_t count,
                     Error *error);
