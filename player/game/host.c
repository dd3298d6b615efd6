#include "player/game/host.h"

#include "player/game/builtins/builtins.h"
#include "player/game/fields.h"

#include <math.h>

static CallOutcome (*const bindings[STAGE_BUILTIN_COUNT])(Game *, Call *) = {
#define BUILTIN(id, ...) builtin_##id,
#include "noggin/tables/stage.def"
#undef BUILTIN
};

/* Numbers are checked here once, so that no built-in has to think about infinity. */
static CallOutcome call_builtin(void *game, StageBuiltin builtin, Call *call) {
    for (int i = 0; i < call->count; i++)
        if (call->arguments[i].kind == VALUE_NUMBER && !isfinite(call->arguments[i].number))
            return call_outcome(error_set(call->fault,
                                          "%s was given a number that is endless, or not a number",
                                          stage_builtins[builtin].name));
    return bindings[builtin](game, call);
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
                    .print = print,
                    .log = log_entry};
}
