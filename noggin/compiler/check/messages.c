/* Finds a message whose name is spelled one way where it is sent, and another where it is heard. A
 * name on one side only is no mistake by itself: it may be computed, or be for a later script. */
#include "noggin/compiler/check/checker.h"

#include "common/text.h"

#include <ctype.h>
#include <string.h>

/* Pairs of names that are compared, so that very many messages stay quick. */
enum { MAX_COMPARISONS = 100000 };

void note_message(Checker *checker, Messages *messages, const Expr *name) {
    Compilation *compilation = checker->compilation;
    char folded[NAME_SIZE];
    if (name->kind != EXPR_STRING || !text_fold_name(name->string, folded))
        return;
    if (messages == &checker->sent)
        probe_name(checker, &(Place){.kind = PLACE_MESSAGE}, name->span, (Symbol){0});
    Word *word = words_intern_text(&compilation->words, folded);
    table_set(&messages->words, &compilation->arena, word, word);
    PUSH(compilation, &messages->mentions, (Mention){checker->at.script, name, word});
}

/* "round1" and "round2" are two names, however alike. */
static bool ends_in_digit(const char *name) {
    return *name && isdigit((unsigned char)name[strlen(name) - 1]);
}

void warn_of_lost_messages(Checker *checker) {
    const Messages *sent = &checker->sent, *heard = &checker->heard;
    size_t work = 0;
    for (size_t i = 0; i < sent->mentions.count && work < MAX_COMPARISONS; i++) {
        const Mention *send = &sent->mentions.items[i];
        if (table_get(&heard->words, send->word) || ends_in_digit(send->name->string))
            continue;
        Suggestion suggestion = {.wanted = send->name->string};
        for (size_t j = 0; j < heard->mentions.count; j++, work++)
            if (!table_get(&sent->words, heard->mentions.items[j].word))
                suggestion_offer(&suggestion, heard->mentions.items[j].name->string);
        char phrase[NAME_SIZE];
        if (suggestion.best)
            report_warning(checker->compilation, send->script, send->name->span,
                           "no ON Message hears '%s'.%s", send->name->string,
                           suggestion_phrase(&suggestion, phrase));
    }
}
