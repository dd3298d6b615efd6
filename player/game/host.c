#include "player/game/host.h"

#include "player/game/builtins/builtins.h"
#include "player/game/fields.h"

#include <math.h>

static CallOutcome (*const bindings[STAGE_BUILTIN_COUNT])(Game *, Call *) = {
#define BUILTIN(id, ...) builtin_##id,
#include "common/text.h"
#include "noggin/tables/stage.def"
#undef BUILTIN
};

/* Checked here once, so that no built-in has to think about infinity or an unknown word. */
static bool check_argument(const Builtin *builtin, const BuiltinParameter *parameter, Value value,
                           Error *fault) {
    if (value.kind == VALUE_NUMBER && !isfinite(value.number))
        return error_set(fault, "the %s given to %s is endless, or not a number", parameter->name,
                         builtin->name);
    if (parameter->choices && !text_has_word(parameter->choices, value.string))
        return error_set(fault, "%s does not know '%s'. Choose its %s from: %s", builtin->name,
                         value.string, parameter->name, parameter->choices);
    return true;
}

static CallOutcome call_builtin(void *game, StageBuiltin id, Call *call) {
    const Builtin *builtin = &stage_builtins[id];
    int first = builtin->flags & BUILTIN_METHOD ? 1 : 0;
    for (int i = first; i < call->count; i++)
        if (!check_argument(builtin, &builtin->parameters[i - first], call->arguments[i],
                            call->fault))
            return CALL_FAULT;
    return bindings[id](game, call);
}

static Value get_field(void *game, void *object, FieldId field) {
    return field_get(game, object, field);
}

static bool set_field(void *game, void *object, FieldId field, Value value, Error *fault) {
    return field_set(game, object, field, value, fault);
}

static void print(void *game, const char *text) {
    ((Game *)game)->options.print(text);
}

static void log_entry(void *game, const char *text) {
    ((Game *)game)->options.log(text);
}

VmHost host_for_game(Game *game) {
    return (VmHost){.context = game,
                    .call = call_builtin,
                    .get_field = get_field,
                    .set_field = set_field,
                    .load_saved = saves_load,
                    .store_saved = saves_store,
                    .print = print,
                    .log = log_entry};
}
