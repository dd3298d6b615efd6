/* Writes the tokens out again. Comments and line breaks are found in the gaps between them. */
#include "noggin/compiler/layout.h"

#include <ctype.h>
#include <string.h>

enum { INDENT = 4 };

typedef struct {
    const char *source;
    Buffer *text;
    Arena arena;
    Table own_words;              /* that the script declares, and so spells as it likes */
    int statement_depth, depth;   /* of the statement's first line, and of the present line */
    ARRAY_OF(int) bracket_depths; /* of the lines on which the open brackets are */
    bool is_mid_line;
} Layout;

static void start_line(Layout *layout, int breaks, int depth) {
    if (layout->is_mid_line)
        buffer_append_text(layout->text, breaks > 1 ? "\n\n" : "\n");
    buffer_format(layout->text, "%*s", depth * INDENT, "");
    layout->is_mid_line = true;
}

static int depth_of_line(const Layout *layout, const Token *token, bool goes_on) {
    size_t open = layout->bracket_depths.count;
    if (open)
        return layout->bracket_depths.items[open - 1] + !token_closes_bracket(token->kind);
    if (goes_on)
        return layout->statement_depth + 1;
    return token->kind == TOKEN_COLON ? layout->statement_depth : token->depth;
}

/* A comment goes with the line below it, unless that ends a block. One above an ELSE or a CASE may
 * be about either side, and stays on the side that it was indented for. */
static int depth_of_comment(const Layout *layout, const Token *next, int next_depth,
                            size_t indent) {
    if (token_closes_bracket(next->kind))
        return next_depth + 1;
    bool divides =
        next->kind == TOKEN_ELSE || next->kind == TOKEN_ELSEIF || next->kind == TOKEN_CASE;
    if (!token_closes_block(next->kind) || (divides && indent <= next->indent))
        return next_depth;
    return int_max(next_depth + 1, layout->statement_depth);
}

/* Returns the end of its line. */
static const char *write_comment(Layout *layout, const char *comment) {
    const char *end = comment + strcspn(comment, "\r\n"), *last = end;
    while (last[-1] == ' ' || last[-1] == '\t')
        last--;
    if (*comment != '\'') {
        buffer_append_text(layout->text, "REM");
        comment += strlen("REM");
    }
    buffer_append(layout->text, comment, (size_t)(last - comment));
    return end;
}

/* Writes the comments before a token, and returns how many line ends are after the last. */
static int write_gap(Layout *layout, const char *at, const Token *next, int next_depth) {
    int breaks = 0;
    size_t indent = 0;
    while (at < layout->source + next->span.start) {
        if (*at == '\'' || *at == 'R' || *at == 'r') {
            if (breaks || !layout->is_mid_line)
                start_line(layout, breaks, depth_of_comment(layout, next, next_depth, indent));
            else
                buffer_append_byte(layout->text, ' ');
            at = write_comment(layout, at);
            breaks = 0;
            continue;
        }
        breaks += *at == '\n';
        indent = *at == '\n' ? 0 : indent + (*at == '\t' ? INDENT : 1);
        at++;
    }
    return breaks;
}

static bool is_space_between(const Token *left, const Token *right) {
    if (right->part == PART_AS_SPACED)
        return right->is_spaced;
    if (left->part == PART_PREFIX)
        return right->kind == TOKEN_MINUS;
    return !token_opens_bracket(left->kind) && left->kind != TOKEN_DOT &&
           right->part != PART_TIGHT && !token_closes_bracket(right->kind) &&
           right->kind != TOKEN_COMMA && right->kind != TOKEN_DOT;
}

/* How the tables spell a name, or NULL if it may not be theirs. */
static const char *standard_spelling(const Layout *layout, const Token *name, const Token *before) {
    const Word *word = name->word;
    EventId event = before && before->kind == TOKEN_ON ? event_find(word->text) : EVENT_COUNT;
    if (event < EVENT_COUNT)
        return object_events[event].name;
    if (name->part != PART_MENTION || table_get(&layout->own_words, word))
        return NULL;
    if (!before || before->kind != TOKEN_DOT)
        return word->builtins ? word->builtins->row->name : NULL;
    if (before[-1].kind != TOKEN_ME)
        return NULL;
    FieldId field = field_find(word->text);
    return field < FIELD_COUNT ? object_fields[field].name
           : word->methods     ? word->methods->row->name
                               : NULL;
}

static void write_token(Layout *layout, const Token *token, const Token *before) {
    const char *spelling = token->kind == TOKEN_NAME ? standard_spelling(layout, token, before)
                                                     : token_spelling(token->kind);
    if (spelling)
        buffer_append_text(layout->text, spelling);
    for (uint32_t at = token->span.start; !spelling && at < token->span.end; at++) {
        uint8_t byte = (uint8_t)layout->source[at];
        buffer_append_byte(layout->text,
                           token->part == PART_CAPITALS ? (uint8_t)toupper(byte) : byte);
    }
    if (token_opens_bracket(token->kind))
        (void)ARRAY_PUSH_IN(&layout->arena, &layout->bracket_depths, layout->depth);
    else if (token_closes_bracket(token->kind) && layout->bracket_depths.count)
        layout->bracket_depths.count--;
}

static void write_tokens(Layout *layout, const Tokens *tokens) {
    const Token *before = NULL;
    for (const Token *token = tokens->items; token < tokens->items + tokens->count; token++) {
        if (token->kind == TOKEN_NEWLINE)
            continue;
        bool goes_on = before && before + 1 == token && token->kind != TOKEN_EOF;
        int depth = depth_of_line(layout, token, goes_on);
        int breaks =
            write_gap(layout, layout->source + (before ? before->span.end : 0), token, depth);
        if (token->kind == TOKEN_EOF)
            break;
        if (breaks || !before) {
            start_line(layout, breaks, layout->depth = depth);
            layout->statement_depth = goes_on ? layout->statement_depth : depth;
        } else if (is_space_between(before, token)) {
            buffer_append_byte(layout->text, ' ');
        }
        write_token(layout, token, before);
        before = token;
    }
    buffer_append_byte(layout->text, '\n');
}

static bool write_script(Layout *layout, const Tokens *tokens) {
    jmp_buf out_of_memory;
    if (setjmp(out_of_memory))
        return false;
    layout->arena.on_failure = &out_of_memory;
    for (const Token *token = tokens->items; token->kind != TOKEN_EOF; token++)
        if (token->kind == TOKEN_NAME && token->part != PART_MENTION)
            table_set(&layout->own_words, &layout->arena, token->word, token->word);
    write_tokens(layout, tokens);
    layout->arena.on_failure = NULL;
    return true;
}

bool layout_write(const Compilation *parsed, Buffer *text, Error *error) {
    const Script *script = parsed->tree.scripts.items[0];
    Layout layout = {.source = script->text, .text = text};
    bool ok = write_script(&layout, &script->unit->tokens);
    arena_free(&layout.arena);
    return ok ? buffer_check(text, error) : error_no_memory(error);
}
