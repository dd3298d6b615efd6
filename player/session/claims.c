#include "player/session/claims.h"

#include "player/game/fields.h"

#include <math.h>
#include <string.h>

static bool same_name(const char *written, const char *folded) {
    char name[NAME_SIZE];
    return text_fold_name(written, name) && strcmp(name, folded) == 0;
}

/* A script's own variable hides a field, as it does in scripts. */
static bool look_up(Game *game, const Claim *claim, Value *value, Error *error) {
    Object *object = stage_named(game, claim->owner, NULL);
    if (!object) {
        char name[2 * NAME_SIZE];
        snprintf(name, sizeof name, "%s.%s", claim->owner, claim->name);
        return vm_get_variable(game->vm, 0, name, value, error) ||
               stage_explain_missing(game, claim->owner, error);
    }
    if (vm_get_variable(game->vm, object->ref, claim->name, value, error))
        return true;
    FieldId field = field_find(claim->name);
    if (field != FIELD_COUNT)
        *value = field_get(game, object, field);
    return field != FIELD_COUNT;
}

static Ordering ordering_of(double difference) {
    return difference < 0 ? IS_LESS : difference > 0 ? IS_GREATER : IS_EQUAL;
}

static bool holds(const Game *game, Value actual, const Claim *claim) {
    Value wanted = claim->value;
    if (actual.kind == VALUE_OBJECT && wanted.kind == VALUE_NONE) {
        const Object *object = stage_object(game, actual.object);
        bool same = same_name(wanted.string, object ? object->name.folded : "nothing");
        return claim->orderings == (same ? IS_EQUAL : (IS_LESS | IS_GREATER));
    }
    if (actual.kind != wanted.kind)
        return false;
    if (actual.kind == VALUE_STRING)
        return claim->orderings & ordering_of(strcmp(actual.string, wanted.string));
    if (actual.kind == VALUE_BOOLEAN)
        return claim->orderings & ordering_of(actual.boolean - wanted.boolean);
    /* Numbers that differ only by rounding, such as 0.1 + 0.2 and 0.3, are equal. */
    double difference = actual.number - wanted.number;
    bool close = fabs(difference) <= 1e-12 * fmax(1, fabs(wanted.number));
    return !isnan(difference) && (claim->orderings & ordering_of(close ? 0 : difference));
}

static bool describe(const Game *game, Value value, Error *error) {
    const Object *object = value.kind == VALUE_OBJECT ? stage_object(game, value.object) : NULL;
    switch (value.kind) {
    case VALUE_NUMBER: return error_set(error, "it is %.14g", value.number + 0.0);
    case VALUE_BOOLEAN: return error_set(error, "it is %s", value.boolean ? "TRUE" : "FALSE");
    case VALUE_STRING: return error_set(error, "it is \"%s\"", value.string);
    case VALUE_OBJECT:
        return error_set(error, "it is %s", object ? object->name.written : "NOTHING");
    default: return error_set(error, "it is a list, which a play file cannot compare");
    }
}

bool claim_check(Game *game, const Claim *claim, Error *error) {
    if (!claim->owner)
        return same_name(claim->name, game->scene.name) ||
               error_set(error, "the scene is '%s'", game->scene.name);
    Value actual;
    return look_up(game, claim, &actual, error) &&
           (holds(game, actual, claim) || describe(game, actual, error));
}
