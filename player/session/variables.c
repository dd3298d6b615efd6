#include "player/session/variables.h"

#include "player/game/fields.h"

typedef struct {
    char text[2 * NAME_SIZE];
} LibraryVariable;

static LibraryVariable in_library(const char *library, const char *name) {
    LibraryVariable variable;
    snprintf(variable.text, sizeof variable.text, "%s.%s", library, name);
    return variable;
}

bool variable_get(Game *game, const char *owner, const char *name, Value *value, Error *error) {
    Object *object = stage_named(game, owner, NULL);
    if (!object)
        return vm_get_variable(game->vm, 0, in_library(owner, name).text, value, error) ||
               stage_explain_missing(game, owner, error);
    if (vm_get_variable(game->vm, object->ref, name, value, error))
        return true;
    FieldId field = field_find(name);
    if (field != FIELD_COUNT)
        *value = field_get(game, object, field);
    return field != FIELD_COUNT;
}

bool variable_set(Game *game, const char *owner, const char *name, Value value, Error *error) {
    Value old;
    if (!value_resolve(game, &value, error) || !variable_get(game, owner, name, &old, error))
        return false;
    if (old.kind != value.kind)
        return error_set(error, "%s.%s holds another type of value", owner, name);
    Object *object = stage_named(game, owner, NULL);
    if (!object)
        return vm_set_variable(game->vm, 0, in_library(owner, name).text, value, error);
    if (vm_get_variable(game->vm, object->ref, name, &old, error))
        return vm_set_variable(game->vm, object->ref, name, value, error);
    return field_set(game, object, field_find(name), value, error);
}

bool value_resolve(const Game *game, Value *value, Error *error) {
    if (value->kind != VALUE_NONE)
        return true;
    const Object *object = stage_named(game, value->string, NULL);
    if (!object && !text_same_word(value->string, "NOTHING"))
        return stage_explain_missing(game, value->string, error);
    *value = value_object(object ? object->ref : 0);
    return true;
}

void value_describe(const Game *game, Value value, Buffer *text) {
    const Object *object = value.kind == VALUE_OBJECT ? stage_object(game, value.object) : NULL;
    switch (value.kind) {
    case VALUE_NUMBER: buffer_format(text, "%.14g", value.number + 0.0); break;
    case VALUE_BOOLEAN: buffer_append_text(text, value.boolean ? "TRUE" : "FALSE"); break;
    case VALUE_STRING: buffer_format(text, "\"%s\"", value.string); break;
    case VALUE_OBJECT: buffer_append_text(text, object ? object->name.written : "NOTHING"); break;
    default:
        buffer_append_text(text, "[");
        for (uint32_t i = 0; i < value.count; i++) {
            buffer_append_text(text, i ? ", " : "");
            value_describe(game, value.items[i], text);
        }
        buffer_append_text(text, "]");
    }
}
