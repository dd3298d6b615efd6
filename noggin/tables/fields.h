/* The fields that every object has: one table for scripts, scene files and the manual.
 * Bytecode and scenes hold a field's name, so rows may be added anywhere. */
#pragma once

#include "common/asset_kind.h"
#include "common/value.h"

typedef enum {
#define FIELD(id, ...) FIELD_##id,
#include "noggin/tables/fields.def"
#undef FIELD
    FIELD_COUNT
} FieldId;

typedef enum {
    ACCESS_READ_ONLY,
    ACCESS_WRITABLE,
    ACCESS_COLOUR /* writable; the number 0xRRGGBB, which a scene file may give as #RRGGBB */
} FieldAccess;

typedef struct {
    const char *name;
    ValueKind kind;
    AssetKind names; /* a literal other than "" must name such an asset */
    FieldAccess access;
    const char *doc;
} Field;

extern const Field object_fields[FIELD_COUNT];

/* What a new object's numbers and booleans start as, with 1 for TRUE. */
extern const double field_first_values[FIELD_COUNT];

/* In any letter case. FIELD_COUNT when there is none. */
FieldId field_find(const char *name);
