/* Reading tokens, and recovering from a mistake. */
#include "noggin/compiler/syntax/parser.h"

#include "common/text.h"

#include <string.h>

enum { FURTHEST_CLOSING_BRACKET = 400 };

Token *parser_advance(Parser *parser) {
    Token *token = parser->token;
    parser->token += token->kind != TOKEN_EOF;
    return token;
}

bool parser_accept(Parser *parser, TokenKind kind) {
    return parser_at(parser, kind) && parser_advance(parser);
}

bool parser_accept_word(Parser *parser, const char *word) {
    if (!parser_at(parser, TOKEN_NAME) || !text_same_word(parser->token->word->text, word))
        return false;
    parser_advance(parser)->part = PART_CAPITALS;
    return true;
}

void parser_expect(Parser *parser, TokenKind kind, const char *example) {
    if (parser_accept(parser, kind) || parser->failed)
        return;
    const char *format = token_is_keyword(kind) ? "%s" : "'%s'";
    parser_fail_expecting(
        parser, arena_format(&parser->compilation->arena, format, token_spelling(kind)), example);
}

Name parser_name(Parser *parser, const char *what) {
    const Token *token = parser->token;
    bool ends_name = token->kind != TOKEN_EOF &&
                     (token_assigns(token[1].kind) || token[1].kind == TOKEN_AS ||
                      token[1].kind == TOKEN_COMMA || token[1].kind == TOKEN_CLOSE_ROUND ||
                      token[1].kind == TOKEN_OPEN_ROUND || token_ends_line(token[1].kind));
    if (!parser->failed && token_is_keyword(token->kind) && !token->is_mistake && ends_name)
        mend_reserved_name(parser);
    if (!parser_accept(parser, TOKEN_NAME)) {
        parser_fail_expecting(parser, what, NULL);
        return (Name){"", words_intern_text(&parser->compilation->words, ""), token->span};
    }
    const char *text = parser->script->text + token->span.start;
    size_t length = token->span.end - token->span.start;
    bool is_as_first = length == token->word->length && !memcmp(text, token->word->text, length);
    return (Name){is_as_first ? token->word->text
                              : arena_copy(&parser->compilation->arena, text, length),
                  token->word, token->span};
}

bool parser_at_statement_end(const Parser *parser, const Token *token) {
    return token_ends_line(token->kind) || token->kind == TOKEN_COLON ||
           (parser->is_on_one_line && (token->kind == TOKEN_ELSE || token->kind == TOKEN_ELSEIF));
}

Span parser_span_from(const Parser *parser, const Token *first) {
    return parser->token > first ? span_join(first->span, parser->token[-1].span) : first->span;
}

void parser_complain(Parser *parser, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!parser->failed)
        report(parser->compilation, parser->script, span, true, format, arguments);
    va_end(arguments);
}

void parser_fail(Parser *parser, Span span, const char *format, ...) {
    const uint8_t *health = parser->script->unit->health;
    va_list arguments;
    va_start(arguments, format);
    if (!parser->failed && health[span.line] == LINE_SOUND && parser->token->kind != TOKEN_BAD)
        report(parser->compilation, parser->script, span, true, format, arguments);
    va_end(arguments);
    parser->failed = true;
}

void parser_fail_expecting(Parser *parser, const char *what, const char *advice) {
    const Token *token = parser->token;
    const char *stop = advice ? ". " : "";
    advice = advice ? advice : "";
    if (token > parser->statement && (token_ends_line(token->kind) || token->starts_line))
        parser_fail(parser, token[-1].span, "%s is missing after '%.*s'%s%s", what,
                    QUOTE(parser->script, token[-1].span), stop, advice);
    else
        parser_fail(parser, token->span, "I expected %s here, but found '%.*s'%s%s", what,
                    QUOTE(parser->script, token->span), stop, advice);
}

void parser_excuse(Parser *parser, const Token *name) {
    if (name->kind == TOKEN_NAME)
        table_set(&parser->script->unit->excused, &parser->compilation->arena, name->word,
                  name->word);
}

void parser_begin_statement(Parser *parser) {
    parser->statement = parser->token;
    parser->token->depth = (uint16_t)parser->depth;
}

/* A handler's header is the one place where a word may follow a name. */
static bool starts_value(const Token *token) {
    TokenKind kind = token->kind;
    if (kind == TOKEN_NAME)
        return !text_has_word("RESTART QUEUE", token->word->text);
    return kind == TOKEN_NUMBER || kind == TOKEN_STRING || kind == TOKEN_ME || kind == TOKEN_TRUE ||
           kind == TOKEN_FALSE;
}

bool parser_begins_anew(const Parser *parser, const Token *token) {
    if (token->kind == TOKEN_EOF || (token->starts_line && token_leads_statement(token->kind)))
        return true;
    if (!token->starts_line || token == parser->statement ||
        token->indent > parser->statement->indent ||
        (token->kind != TOKEN_NAME && token->kind != TOKEN_ME))
        return false;
    while (token[1].kind == TOKEN_DOT && token[2].kind == TOKEN_NAME)
        token += 2;
    TokenKind after = token[1].kind;
    return starts_value(token + 1) || (token_assigns(after) && after != TOKEN_EQUAL);
}

/* The rest of a list that has a mistake may be on the lines below. */
static void skip_open_brackets(Parser *parser) {
    int open = parser->open_brackets;
    Token *token = parser->token;
    for (; open > 0 && !parser_begins_anew(parser, token); token++) {
        if (token - parser->token > FURTHEST_CLOSING_BRACKET)
            return;
        open += token_opens_bracket(token->kind) - token_closes_bracket(token->kind);
    }
    if (open == 0)
        parser->token = token;
}

static void recover(Parser *parser) {
    const Token *unread = parser->token + (parser->token == parser->statement);
    skip_open_brackets(parser);
    if (parser->token == parser->statement)
        parser_advance(parser);
    while (!parser_at_statement_end(parser, parser->token) &&
           !parser_begins_anew(parser, parser->token))
        parser_advance(parser);
    for (const Token *token = parser->statement; token < parser->token; token++) {
        parser->script->unit->health[token->span.line] = LINE_BROKEN;
        parser_excuse(parser, token);
        if (token >= unread)
            block_excuse(parser, token);
    }
    parser->failed = false;
    parser->open_brackets = 0;
}

void parser_refuse_bare_values(Parser *parser) {
    const Token *token = parser->token, *name = token - 1;
    if (parser->failed || !starts_value(token) || name->kind != TOKEN_NAME)
        return;
    const Word *word = name->word;
    const Overload *builtin =
        name > parser->statement && name[-1].kind == TOKEN_DOT ? word->methods : word->builtins;
    if (word->names_function ||
        (builtin && builtin->row->result != SHAPE_NONE && builtin->row->parameters[0].name))
        parser_fail(parser, span_join(name->span, token->span),
                    "to use the answer of %.*s, put its values in brackets: %.*s(...)",
                    QUOTE(parser->script, name->span), QUOTE(parser->script, name->span));
}

static void refuse_extra(Parser *parser) {
    const Token *token = parser->token;
    const char *advice = "Put a comma between values, '&' between texts, and each statement on a "
                         "line of its own";
    if (token_closes_bracket(token->kind))
        advice = "It closes no bracket";
    else if (token->kind == TOKEN_END_IF || token->kind == TOKEN_END)
        advice = "An IF that is all on one line needs no END IF";
    else if (token->kind == TOKEN_ELSE)
        advice = "Put ELSE on a line of its own";
    else if (token->kind == TOKEN_THEN || token->kind == TOKEN_DO)
        advice = "Take it out";
    else if (token_leads_statement(token->kind))
        advice = "Start a new line before it";
    else if (token->kind == TOKEN_COMMA && parser->statement->kind == TOKEN_NEXT)
        advice = "Each FOR needs a NEXT of its own";
    else if (token->kind == TOKEN_IN)
        advice = "To look for something in a list, write Has(list, item)";
    else if (token->kind == TOKEN_COMMA)
        advice = "Only one value goes here, and a number is written as 1000 or 0.5";
    else if (token->kind == TOKEN_NAME && parser->statement->kind == TOKEN_WAIT)
        advice = "WAIT takes just a number of seconds: WAIT 2";
    else if (token->kind == TOKEN_NAME && token[-1].kind == TOKEN_NUMBER &&
             token_ends_line(token[1].kind))
        advice = "A number has no unit after it: times are in seconds, and places in pixels";
    else if (token->kind == TOKEN_NAME && token[-1].kind == TOKEN_NAME)
        advice = "A name has no spaces in it, and text goes between quotes";
    parser_fail(parser, token->span, "I did not expect '%.*s' here. %s",
                QUOTE(parser->script, token->span), advice);
}

bool parser_end_statement(Parser *parser) {
    if (!parser->failed && !parser_at_statement_end(parser, parser->token))
        refuse_extra(parser);
    bool is_sound = !parser->failed;
    if (!is_sound)
        recover(parser);
    return is_sound;
}

bool parser_enter(Parser *parser) {
    if (parser->statement_nesting <= MAX_NESTING) {
        parser->statement_nesting++;
        return true;
    }
    parser_complain(parser, parser->token->span,
                    "this is nested too deeply: the limit is %d blocks inside one another",
                    MAX_NESTING);
    Unit *unit = parser->script->unit;
    parser->token = &unit->tokens.items[unit->tokens.count - 1];
    memset(unit->health + 1, LINE_BROKEN, parser->token->span.line);
    unit->is_incomplete = true;
    return false;
}
