/* Reading and writing the fields of noggin/tables/fields.def. */
#pragma once

#include "player/game/object.h"

/* For a zeroed object. */
void fields_give_first_values(Object *object);
Value field_get(Game *game, Object *object, FieldId field);
/* The value has the field's kind. A number is brought within the field's range. */
bool field_set(Game *game, Object *object, FieldId field, Value value, Error *error);
