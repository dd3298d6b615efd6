#include "player/game/builtins/builtins.h"

static CallOutcome give_text(Game *game, Call *call, const double *count, int values_index) {
    const char *id = call->arguments[0].string, *text = texts_find(&game->texts, id, count);
    if (!text)
        return call_outcome(error_set(call->fault, "there is no text '%s'", id));
    text = texts_fill(game, text, count,
                      values_index < call->count ? call->arguments[values_index]
                                                 : value_list(NULL, 0));
    return text ? call_return(call, value_string(text))
                : call_outcome(error_no_memory(call->fault));
}

CallOutcome builtin_text(Game *game, Call *call) {
    return give_text(game, call, NULL, 1);
}

CallOutcome builtin_counted_text(Game *game, Call *call) {
    return give_text(game, call, &call->arguments[1].number, 2);
}

CallOutcome builtin_has_text(Game *game, Call *call) {
    const char *words = texts_find(&game->texts, call->arguments[0].string, NULL);
    return call_return(call, value_boolean(words != NULL));
}

CallOutcome builtin_language(Game *game, Call *call) {
    return call_return(call, value_string(game->language));
}

CallOutcome builtin_languages(Game *game, Call *call) {
    const Texts *texts = &game->texts;
    return call_return(call, value_list(texts->languages.items, (uint32_t)texts->languages.count));
}

CallOutcome builtin_set_language(Game *game, Call *call) {
    const char *code = call->arguments[0].string;
    const char *language = texts_match_language(&game->texts, code);
    if (!language)
        return call_outcome(
            error_set(call->fault, "this title does not have the language '%s'", code));
    return call_outcome(texts_set_language(game, language, call->fault) &&
                        saves_change_setting(game, "language", language, call->fault));
}
