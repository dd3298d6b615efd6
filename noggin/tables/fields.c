#include "noggin/tables/fields.h"

#include "common/text.h"

const Field object_fields[FIELD_COUNT] = {
#define FIELD(id, name, kind, names, access, doc)                                                  \
    {name, VALUE_##kind, ASSET_##names, ACCESS_##access, doc},
#include "noggin/tables/fields.def"
#undef FIELD
};

FieldId field_find(const char *name) {
    FieldId id = 0;
    while (id < FIELD_COUNT && !text_same_word(object_fields[id].name, name))
        id++;
    return id;
}
