#include "player/game/builtins/builtins.h"

CallOutcome builtin_text(Game *game, Call *call) {
    const char *id = call->arguments[0].string, *text = assets_find_text(game, id);
    if (!text)
        return call_outcome(error_set(call->fault, "there is no text '%s'", id));
    return call_return(call, value_string(text));
}
