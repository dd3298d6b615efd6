/* Matches blocks with their ends. Indentation has no meaning, but when they do not match it tells
 * which line to blame. */
#include "noggin/compiler/syntax/parser.h"

/* The closer of the block that a token ends or divides, or TOKEN_EOF. */
static TokenKind closer_of(TokenKind kind) {
    switch (kind) {
    case TOKEN_ELSE:
    case TOKEN_ELSEIF: return TOKEN_END_IF;
    case TOKEN_CASE: return TOKEN_END_SELECT;
    case TOKEN_NEXT:
    case TOKEN_WEND:
    case TOKEN_LOOP:
    case TOKEN_END: return kind;
    default: return kind >= TOKEN_END_IF && kind <= TOKEN_END_TYPE ? kind : TOKEN_EOF;
    }
}

static const char *opener_of(TokenKind closer) {
    switch (closer) {
    case TOKEN_NEXT: return "FOR";
    case TOKEN_WEND: return "WHILE";
    case TOKEN_LOOP: return "DO";
    default: return token_spelling(closer) + sizeof "END";
    }
}

bool token_closes_block(TokenKind kind) {
    return closer_of(kind) != TOKEN_EOF;
}

bool token_is_declaration(TokenKind kind) {
    return kind == TOKEN_SUB || kind == TOKEN_FUNCTION || kind == TOKEN_ON || kind == TOKEN_STATE ||
           kind == TOKEN_TYPE || kind == TOKEN_USE;
}

bool token_leads_statement(TokenKind kind) {
    switch (kind) {
    case TOKEN_DIM:
    case TOKEN_CONST:
    case TOKEN_PROPERTY:
    case TOKEN_SAVED:
    case TOKEN_IF:
    case TOKEN_SELECT:
    case TOKEN_FOR:
    case TOKEN_WHILE:
    case TOKEN_DO:
    case TOKEN_EXIT:
    case TOKEN_RETURN:
    case TOKEN_WAIT:
    case TOKEN_MEANWHILE:
    case TOKEN_BECOME: return true;
    default: return token_is_declaration(kind) || token_closes_block(kind);
    }
}

void block_open(Parser *parser, Block *block, const Token *opener, TokenKind closer) {
    *block = (Block){.outer = parser->block,
                     .opener = opener,
                     .closer = closer,
                     .outer_depth = parser->depth++,
                     .is_on_one_line = parser->is_on_one_line};
    block->is_broken = !parser_end_statement(parser) || opener->is_mistake;
    parser->block = block;
    if (!block->is_broken)
        return;
    const Token *next = parser->token;
    bool may_be_one_line = closer == TOKEN_END_IF && next[-1].kind != TOKEN_THEN;
    while (next->kind != TOKEN_EOF && !next->starts_line)
        next++;
    block->ends_by_indent = may_be_one_line || next->indent > opener->indent;
}

static bool belongs_to(const Token *token, const Block *block) {
    return closer_of(token->kind) == block->closer;
}

/* NEXT i closes the FOR of i, if there is one, and not another inside it. */
static bool names_outer_loop(const Token *token, const Block *block) {
    if (token->kind != TOKEN_NEXT || token[1].kind != TOKEN_NAME || token[1].word == block->counter)
        return false;
    while (block && block->counter != token[1].word)
        block = block->outer;
    return block && token->indent <= block->opener->indent;
}

static const Block *owner_of(const Token *token, const Block *block) {
    while (block && !belongs_to(token, block))
        block = block->outer;
    return block;
}

/* Whether a closer of another kind is meant for this block. */
static bool is_wrong_closer(const Parser *parser, const Block *block) {
    const Token *token = parser->token;
    if (closer_of(token->kind) != token->kind || token->kind == TOKEN_EOF)
        return false;
    if (token->kind == TOKEN_END)
        return token->indent <= block->opener->indent || token[1].kind != TOKEN_NEWLINE;
    const Block *owner = owner_of(token, block);
    return token->indent == block->opener->indent && !parser->forgiven[token->kind] &&
           (!owner || owner->opener->indent < token->indent);
}

static bool is_outdented(const Token *token, const Block *block) {
    if (!block->ends_by_indent || !token->starts_line || token->indent > block->opener->indent)
        return false;
    return token->indent < block->opener->indent || !belongs_to(token, block);
}

/* A SUB that is not indented shows that the blocks before it were left open. */
static bool is_ended_by_declaration(const Token *token, const Block *block) {
    if (!token_is_declaration(token->kind) || token->kind == TOKEN_USE)
        return false;
    if (token->kind == TOKEN_ON && block->closer == TOKEN_END_STATE)
        return false;
    while (block->outer && !(token->kind == TOKEN_ON && block->outer->closer == TOKEN_END_STATE))
        block = block->outer;
    return token->starts_line && token->indent <= block->opener->indent;
}

static bool ends_block(const Parser *parser, const Block *block) {
    const Token *token = parser->token;
    if (is_outdented(token, block) || is_ended_by_declaration(token, block))
        return true;
    return token_closes_block(token->kind) &&
           (owner_of(token, block) || is_wrong_closer(parser, block));
}

void block_excuse(Parser *parser, const Token *token) {
    static const uint8_t closers[TOKEN_KIND_COUNT] = {
        [TOKEN_IF] = TOKEN_END_IF,     [TOKEN_SELECT] = TOKEN_END_SELECT,
        [TOKEN_FOR] = TOKEN_NEXT,      [TOKEN_WHILE] = TOKEN_WEND,
        [TOKEN_DO] = TOKEN_LOOP,       [TOKEN_MEANWHILE] = TOKEN_END_MEANWHILE,
        [TOKEN_SUB] = TOKEN_END_SUB,   [TOKEN_FUNCTION] = TOKEN_END_FUNCTION,
        [TOKEN_ON] = TOKEN_END_ON,     [TOKEN_STATE] = TOKEN_END_STATE,
        [TOKEN_TYPE] = TOKEN_END_TYPE,
    };
    if (closers[token->kind])
        parser->forgiven[closers[token->kind]]++;
    Block *block = parser->block;
    while (block && block->closer != token->kind)
        block = block->outer;
    if (block)
        block->is_broken = true;
}

static void skip_stray(Parser *parser) {
    const Token *token = parser->token;
    TokenKind closer = closer_of(token->kind);
    parser_begin_statement(parser);
    if (closer == TOKEN_END && parser->script->unit->error_count == 0)
        parser_fail(
            parser, token->span,
            "this END has no block to close. A script needs no END, and Quit ends the game");
    else if (closer != TOKEN_END && !parser->forgiven[closer])
        parser_fail(parser, token->span, "this %s has no %s to go with%s",
                    token_spelling(token->kind), opener_of(closer),
                    closer == TOKEN_END_IF
                        ? ". An IF with something after its THEN ends on that line"
                        : "");
    if (token->kind != closer)
        parser->forgiven[closer] += !parser->forgiven[closer];
    else if (parser->forgiven[closer])
        parser->forgiven[closer]--;
    parser->failed = true;
    parser_end_statement(parser);
}

bool block_has_more(Parser *parser) {
    for (;;) {
        mend_statement(parser);
        TokenKind kind = parser->token->kind;
        if (kind == TOKEN_EOF || (kind == TOKEN_NEWLINE && parser->is_on_one_line))
            return false;
        if (kind == TOKEN_NEWLINE || kind == TOKEN_COLON)
            parser_advance(parser);
        else if (parser->block && ends_block(parser, parser->block))
            return false;
        else if (token_closes_block(kind))
            skip_stray(parser);
        else if (token_is_declaration(kind))
            parse_declaration(parser);
        else
            return true;
    }
}

bool block_accept_divider(Parser *parser, TokenKind kind) {
    if (!parser_at(parser, kind) || is_outdented(parser->token, parser->block))
        return false;
    parser->depth--;
    parser_begin_statement(parser);
    parser->depth++;
    parser_advance(parser);
    return true;
}

static void report_unclosed(Parser *parser, const Block *block) {
    const Token *opener = block->suspect ? block->suspect : block->opener;
    if (!block->is_broken)
        parser_complain(parser, opener->span, "this %s is never closed. Add %s %s",
                        opener_of(block->closer), token_spelling(block->closer),
                        block->is_on_one_line ? "on the same line, or start a new line after THEN"
                                              : "after its last line");
    parser->forgiven[block->closer]++;
    /* It may have taken in variables that were meant to be outside it. */
    for (const Token *token = block->opener; token < parser->token; token++)
        if (token->kind == TOKEN_DIM || token->kind == TOKEN_CONST)
            parser_excuse(parser, token + 1);
}

static void note_suspect(const Block *block, const Token *closer) {
    Block *outer = block->outer;
    while (outer && outer->closer != block->closer)
        outer = outer->outer;
    if (outer && !outer->suspect && closer->indent < block->opener->indent)
        outer->suspect = block->suspect ? block->suspect : block->opener;
}

bool block_close(Parser *parser, Block *block) {
    const Token *token = parser->token;
    bool is_own = token->kind == block->closer && !is_outdented(token, block) &&
                  !names_outer_loop(token, block);
    bool is_wrong = !belongs_to(token, block) && is_wrong_closer(parser, block);
    parser->block = block->outer;
    parser->depth = block->outer_depth;
    if (!is_own && !is_wrong) {
        report_unclosed(parser, block);
        return false;
    }
    parser_begin_statement(parser);
    parser_advance(parser);
    if (is_own) {
        note_suspect(block, token);
        return true;
    }
    Span span = token->span;
    if (token->kind == TOKEN_END && !parser_at_statement_end(parser, parser->token))
        span = span_join(span, parser->token->span);
    if (!block->opener->is_mistake)
        parser_fail(parser, span, "the %s on line %u ends with %s, so write that instead of '%.*s'",
                    opener_of(block->closer), block->opener->span.line,
                    token_spelling(block->closer), QUOTE(parser->script, span));
    parser->failed = true;
    parser_end_statement(parser);
    return false;
}
