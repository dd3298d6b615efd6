#include "player/session/claims.h"

#include "player/session/variables.h"

#include <math.h>
#include <string.h>

static bool same_name(const char *written, const char *folded) {
    char name[NAME_SIZE];
    return text_fold_name(written, name) && strcmp(name, folded) == 0;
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
        return claim->orderings & ordering_of((double)strcmp(actual.string, wanted.string));
    if (actual.kind == VALUE_BOOLEAN)
        return claim->orderings & ordering_of(actual.boolean - wanted.boolean);
    /* Numbers that differ only by rounding, such as 0.1 + 0.2 and 0.3, are equal. */
    double difference = actual.number - wanted.number;
    bool close = fabs(difference) <= 1e-12 * fmax(1, fabs(wanted.number));
    return !isnan(difference) && (claim->orderings & ordering_of(close ? 0 : difference));
}

static bool say_what_it_is(const Game *game, Value value, Error *error) {
    Buffer text = {0};
    value_describe(game, value, &text);
    error_set(error, "it is %s", buffer_text(&text));
    buffer_free(&text);
    return false;
}

bool claim_check(Game *game, const Claim *claim, Error *error) {
    if (!claim->owner)
        return same_name(claim->name, game->scene.name) ||
               error_set(error, "the scene is '%s'", game->scene.name);
    Value actual;
    return variable_get(game, claim->owner, claim->name, &actual, error) &&
           (holds(game, actual, claim) || say_what_it_is(game, actual, error));
}
