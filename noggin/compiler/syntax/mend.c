/* Mistakes that are best mended among the tokens, so that the lines around them read as meant. */
#include "noggin/compiler/syntax/parser.h"

#include "common/text.h"
#include "noggin/compiler/habits.h"

#include <string.h>
#include <strings.h>

static void replace(Parser *parser, Token *token, TokenKind meant) {
    token->kind = meant;
    token->is_mistake = true;
    parser->script->unit->health[token->span.line] = LINE_BROKEN;
}

static bool is_written_as_variable(const Token *token) {
    return token_assigns(token[1].kind) || token[1].kind == TOKEN_DOT ||
           (token[1].kind == TOKEN_OPEN_SQUARE && !token[1].is_spaced);
}

/* Whether a keyword stands where only a name could. */
static bool stands_as_name(const Token *token) {
    TokenKind before = token[-1].kind, after = token[1].kind;
    if (token[-1].kind == TOKEN_NEWLINE || before == TOKEN_EXIT)
        return is_written_as_variable(token);
    return token_continues_line(before) || token_continues_line(after) ||
           token_closes_bracket(after) || token_ends_line(after) || after == TOKEN_DOT;
}

void mend_reserved_name(Parser *parser) {
    Token *first = parser->token;
    TokenKind kind = first->kind;
    parser_complain(parser, first->span,
                    "'%.*s' is a reserved word of NOGGIN, so it cannot be a name. Choose another",
                    QUOTE(parser->script, first->span));
    first->kind = TOKEN_NAME;
    parser_excuse(parser, first);
    if (parser->is_used_as_name[kind])
        return;
    parser->is_used_as_name[kind] = true;
    const char *text = parser->script->text;
    for (Token *token = first; token->kind != TOKEN_EOF; token++)
        if (token->kind == kind && !token->is_mistake && stands_as_name(token) &&
            !strncmp(text + token->span.start, text + first->span.start, first->word->length))
            token->kind = TOKEN_NAME;
}

/* Only the keywords that shape what follows them, and are too long to be hit by chance. */
static TokenKind misspelled_keyword(const char *word) {
    static const TokenKind keywords[] = {TOKEN_WHILE,  TOKEN_FUNCTION, TOKEN_SELECT, TOKEN_STATE,
                                         TOKEN_ELSEIF, TOKEN_PROPERTY, TOKEN_CONST,  TOKEN_RETURN,
                                         TOKEN_BECOME, TOKEN_MEANWHILE};
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        Suggestion suggestion = {.wanted = word};
        suggestion_offer(&suggestion, token_spelling(keywords[i]));
        if (suggestion.best && suggestion.distance == 1)
            return keywords[i];
    }
    return TOKEN_NAME;
}

/* ONCLICK, alone on its line. Its block has no event, which is no new mistake. */
static bool mend_joined_event(Parser *parser, Token *token) {
    const char *text = token->word->text;
    if (strncasecmp(text, "ON", 2) != 0 || !token_ends_line(token[1].kind) ||
        parser->is_on_one_line || (parser->block && parser->block->closer != TOKEN_END_STATE))
        return false;
    EventId event = event_find(text + 2 + (text[2] == '_'));
    if (event == EVENT_COUNT)
        return false;
    parser_complain(parser, token->span, "write ON %s, as two words", object_events[event].name);
    replace(parser, token, TOKEN_ON);
    return true;
}

static void mend_first_word(Parser *parser, Token *token) {
    const Word *word = token->word;
    if (word->names_sub || word->names_function || is_written_as_variable(token) ||
        token[1].kind == TOKEN_AS || mend_joined_event(parser, token))
        return;
    const Habit *habit = habit_find(HABIT_STATEMENT, word->text);
    TokenKind meant = habit ? habit->meant : misspelled_keyword(word->text);
    if (meant == TOKEN_NAME)
        return;
    if (habit)
        parser_complain(parser, token->span, "NOGGIN has no '%.*s'. %s",
                        QUOTE(parser->script, token->span), habit->advice);
    else
        parser_complain(parser, token->span, "there is no '%.*s'. Did you mean '%s'?",
                        QUOTE(parser->script, token->span), token_spelling(meant));
    replace(parser, token, meant);
}

/* ELSE IF would open a block that needs an END IF of its own, which is never what is meant. */
static void mend_else_if(Parser *parser, Token *token) {
    const Token *last = token;
    while (!token_ends_line(last[1].kind) && last->kind != TOKEN_THEN)
        last++;
    if (!token_ends_line(last[1].kind))
        return;
    parser_complain(parser, span_join(token->span, token[1].span),
                    "write ELSEIF as one word, instead of ELSE IF");
    token[1].starts_line = true;
    replace(parser, token + 1, TOKEN_ELSEIF);
    parser_advance(parser);
}

void mend_statement(Parser *parser) {
    Token *token = parser->token;
    if (token->kind == TOKEN_EOF || token->is_mistake)
        return;
    if (token->kind == TOKEN_NAME)
        mend_first_word(parser, token);
    else if (token->kind == TOKEN_ELSE && token->starts_line && token[1].kind == TOKEN_IF)
        mend_else_if(parser, token);
    else if (token_is_keyword(token->kind) && token->kind != TOKEN_ME &&
             token_assigns(token[1].kind))
        mend_reserved_name(parser);
}
