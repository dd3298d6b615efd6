/* Makes tokens of what the rules have matched, and joins lines that go on. */
#include "common/text.h"
#include "noggin/compiler/syntax/lexer.h"

#include <math.h>
#include <string.h>
#include <utf8proc.h>

enum { TAB_COLUMNS = 4, ZERO_WIDTH_NON_JOINER = 0x200C, ZERO_WIDTH_JOINER = 0x200D };
/* Unicode repeats ASCII from here, for Chinese and Japanese keyboards. */
enum { FULL_WIDTH_SPACE = 0xFF00 };

static Span present_span(const Lexer *lexer) {
    return (Span){(uint32_t)(lexer->start - lexer->text), (uint32_t)(lexer->cursor - lexer->text),
                  lexer->line};
}

static Token *last_token(const Lexer *lexer) {
    return &lexer->tokens->items[lexer->tokens->count - 1];
}

const Token *lexer_previous(const Lexer *lexer) {
    static const Token none = {.kind = TOKEN_NEWLINE};
    return lexer->tokens->count ? last_token(lexer) : &none;
}

Token *lexer_add(Lexer *lexer, TokenKind kind) {
    /* A closing bracket may have a line to itself. */
    if (token_closes_bracket(kind) && lexer->tokens->count &&
        last_token(lexer)->kind == TOKEN_NEWLINE)
        lexer->tokens->count--;
    Token token = {.kind = kind,
                   .starts_line = !lexer->line_has_token,
                   .indent = lexer->indent,
                   .span = present_span(lexer)};
    token.is_spaced = token.span.start > lexer_previous(lexer)->span.end;
    if (!ARRAY_PUSH(lexer->tokens, token))
        longjmp(*lexer->compilation->arena.on_failure, 1);
    lexer->line_has_token = true;
    return last_token(lexer);
}

void lexer_mend(Lexer *lexer, TokenKind meant, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(lexer->compilation, lexer->script, present_span(lexer), true, format, arguments);
    va_end(arguments);
    lexer->script->unit->health[lexer->line] = meant == TOKEN_BAD ? LINE_BROKEN : LINE_MENDED;
    if (meant != TOKEN_EOF)
        lexer_add(lexer, meant)->is_mistake = true;
}

void lexer_space(Lexer *lexer) {
    for (const uint8_t *at = lexer->start; !lexer->line_has_token && at < lexer->cursor; at++)
        lexer->indent += *at == '\t' ? TAB_COLUMNS : !text_continues_character((char)*at);
}

void lexer_newline(Lexer *lexer) {
    TokenKind previous = lexer_previous(lexer)->kind;
    if (previous != TOKEN_NEWLINE && !token_continues_line(previous))
        lexer_add(lexer, TOKEN_NEWLINE);
    lexer->line++;
    lexer->indent = 0;
    lexer->line_has_token = false;
}

void lexer_skip_line(Lexer *lexer) {
    lexer->cursor += strcspn((const char *)lexer->cursor, "\r\n");
}

/* In `name = 'Ann'` the text would be a comment, and the next line would become the value. */
void lexer_comment(Lexer *lexer) {
    TokenKind previous = lexer_previous(lexer)->kind;
    const char *text = (const char *)lexer->start + 1, *end = text + strcspn(text, "'\r\n");
    if (!lexer->line_has_token || !token_continues_line(previous) || *end != '\'' || *text == ' ')
        return;
    if (lexer->script->unit->health[lexer->line] == LINE_BROKEN) {
        lexer_add(lexer, TOKEN_BAD);
        return;
    }
    bool is_followed = end[1] && strchr(",)]", end[1]);
    bool is_apart = strchr(" \r\n", end[1]) != NULL;
    if (!is_followed && (!is_apart || previous == TOKEN_COMMA || previous == TOKEN_OPEN_SQUARE))
        return;
    lexer->cursor = (const uint8_t *)end + 1;
    lexer_mend(lexer, TOKEN_BAD, "text goes between double quotes: \"%.*s\". A ' starts a comment",
               (int)(end - text), text);
}

/* The size of the character, if a name may have it there; otherwise 0. */
static int name_character_size(const uint8_t *at, bool is_first) {
    utf8proc_int32_t point;
    int size = (int)utf8proc_iterate(at, -1, &point);
    utf8proc_category_t category = utf8proc_category(point);
    if (point == '_' || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO))
        return size;
    bool may_follow = (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_NL) ||
                      point == ZERO_WIDTH_NON_JOINER || point == ZERO_WIDTH_JOINER;
    return may_follow && !is_first ? size : 0;
}

static void skip_name(Lexer *lexer) {
    for (int size; (size = name_character_size(lexer->cursor, false));)
        lexer->cursor += size;
}

/* An accent is the same name whether it was typed as part of its letter or after it. */
static Word *composed_word(Lexer *lexer) {
    utf8proc_int32_t points[4 * MAX_NAME_SIZE + 1];
    const utf8proc_option_t options = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    utf8proc_ssize_t count = utf8proc_decompose(lexer->start, lexer->cursor - lexer->start, points,
                                                COUNT_OF(points) - 1, options);
    utf8proc_ssize_t size = utf8proc_reencode(points, count, options);
    return words_intern(&lexer->compilation->words, (const char *)points, (size_t)size);
}

/* Makes one token of END and the word after it. */
static bool join_to_end(Lexer *lexer, TokenKind kind) {
    static const uint8_t closers[TOKEN_KIND_COUNT] = {
        [TOKEN_IF] = TOKEN_END_IF,     [TOKEN_SELECT] = TOKEN_END_SELECT,
        [TOKEN_SUB] = TOKEN_END_SUB,   [TOKEN_FUNCTION] = TOKEN_END_FUNCTION,
        [TOKEN_ON] = TOKEN_END_ON,     [TOKEN_STATE] = TOKEN_END_STATE,
        [TOKEN_TYPE] = TOKEN_END_TYPE, [TOKEN_MEANWHILE] = TOKEN_END_MEANWHILE,
    };
    if (lexer_previous(lexer)->kind != TOKEN_END || !closers[kind])
        return false;
    last_token(lexer)->kind = closers[kind];
    last_token(lexer)->span.end = present_span(lexer).end;
    return true;
}

/* A record's member may be called `next` or `type`: nothing else could be meant there. */
static TokenKind kind_in_place(Lexer *lexer, TokenKind kind) {
    const Token *previous = lexer_previous(lexer);
    if (kind == TOKEN_AS && previous->starts_line && token_is_keyword(previous->kind) &&
        !previous->is_mistake && previous->kind != TOKEN_ME && previous->kind != TOKEN_DIM)
        last_token(lexer)->kind = TOKEN_NAME;
    return previous->kind == TOKEN_DOT && lexer->start[-1] == '.' ? TOKEN_NAME : kind;
}

void lexer_word(Lexer *lexer) {
    bool is_ascii = *lexer->cursor < 0x80;
    if (!is_ascii)
        skip_name(lexer);
    size_t size = (size_t)(lexer->cursor - lexer->start);
    if (size > MAX_NAME_SIZE) {
        lexer_mend(lexer, TOKEN_BAD, "this name is too long: the limit is %d bytes", MAX_NAME_SIZE);
        return;
    }
    Word *word = is_ascii
                     ? words_intern(&lexer->compilation->words, (const char *)lexer->start, size)
                     : composed_word(lexer);
    TokenKind kind = kind_in_place(lexer, word->token), previous = lexer_previous(lexer)->kind;
    lexer->has_underscore_name |= size == 1 && *lexer->start == '_';
    word->names_sub |= previous == TOKEN_SUB;
    word->names_function |= previous == TOKEN_FUNCTION;
    if (kind == TOKEN_REM)
        lexer_skip_line(lexer);
    else if (!join_to_end(lexer, kind))
        lexer_add(lexer, kind)->word = word;
}

void lexer_number(Lexer *lexer) {
    if (name_character_size(lexer->cursor, true)) {
        skip_name(lexer);
        lexer_mend(lexer, TOKEN_BAD,
                   "'%.*s' is neither a number nor a name. A name cannot start with a digit, a "
                   "number has no unit after it, and multiplying needs '*'",
                   QUOTE(lexer->script, present_span(lexer)));
        return;
    }
    double number = strtod((const char *)lexer->start, NULL);
    if (isfinite(number))
        lexer_add(lexer, TOKEN_NUMBER)->number = number;
    else
        lexer_mend(lexer, TOKEN_BAD, "this number is too large: the limit is about 1e308");
}

void lexer_string(Lexer *lexer) {
    size_t size = (size_t)(lexer->cursor - lexer->start) - 2, kept = 0;
    char *text = arena_copy(&lexer->compilation->arena, lexer->start + 1, size);
    for (size_t at = 0; at < size; at += text[at] == '"' ? 2 : 1)
        text[kept++] = text[at];
    text[kept] = 0;
    lexer_add(lexer, TOKEN_STRING)->string = text;
}

void lexer_other_character(Lexer *lexer) {
    lexer->cursor = lexer->start;
    if (name_character_size(lexer->start, true)) {
        lexer_word(lexer);
        return;
    }
    utf8proc_int32_t point;
    int size = (int)utf8proc_iterate(lexer->start, -1, &point);
    lexer->cursor += size;
    if (utf8proc_charwidth(point) == 0)
        lexer_mend(lexer, TOKEN_BAD, "there is an invisible character here (U+%04X). Take it out",
                   (unsigned)point);
    else if (point > FULL_WIDTH_SPACE && point <= FULL_WIDTH_SPACE + '~' - ' ')
        lexer_mend(lexer, TOKEN_BAD,
                   "'%.*s' is a full-width sign. Switch the keyboard to half-width, and write '%c'",
                   size, lexer->start, point - FULL_WIDTH_SPACE + ' ');
    else
        lexer_mend(lexer, TOKEN_BAD,
                   "'%.*s' can be used only in a comment, or in text between quotes", size,
                   lexer->start);
}

void lex_script(Compilation *compilation, Script *script) {
    const uint8_t *text = (const uint8_t *)script->text;
    Lexer lexer = {compilation, script, &script->unit->tokens, text, text, text, .line = 1};
    while (!script->unit->is_incomplete && lexer_scan(&lexer))
        continue;
    lexer.cursor = lexer.start;
    lexer.line_has_token = false;
    lexer_add(&lexer, TOKEN_EOF);
}
