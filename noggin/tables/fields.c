#include "noggin/tables/fields.h"

#include "common/text.h"

const Field object_fields[FIELD_COUNT] = {
#define FIELD(id, name, kind, names, access, doc)                                                  \
    {name, VALUE_##kind, ASSET_##names, ACCESS_##access, doc},
#include "noggin/tables/fields.def"
#undef FIELD
};

const double field_first_values[FIELD_COUNT] = {[FIELD_FRAME] = 1,
                                                [FIELD_VISIBLE] = 1,
                                                [FIELD_TOUCHABLE] = 1,
                                                [FIELD_ALPHA] = 1,
                                                [FIELD_SCALE] = 1,
                                                [FIELD_PARALLAX] = 1,
                                                [FIELD_HEARING] = 1,
                                                [FIELD_FONT_SIZE] = 32,
                                                [FIELD_VIEW_ANGLE] = 360,
                                                [FIELD_TINT] = 0xFFFFFF,
                                                [FIELD_TEXT_COLOUR] = 0xFFFFFF,
                                                [FIELD_VIEW_TINT] = 0xFFFFFF};

FieldId field_find(const char *name) {
    FieldId id = 0;
    while (id < FIELD_COUNT && !text_same_word(object_fields[id].name, name))
        id++;
    return id;
}
