/* What the rules in lexer.re call. */
#pragma once

#include "noggin/compiler/syntax/syntax.h"

typedef struct {
    Compilation *compilation;
    Script *script;
    Tokens *tokens;
    const uint8_t *text, *start, *cursor; /* the script; the present token; its end */
    uint32_t line, indent;
    bool line_has_token;
    bool has_seen_brace, has_underscore_name;
} Lexer;

/* Reads one token, or something that makes none. False at the end. */
bool lexer_scan(Lexer *lexer);

Token *lexer_add(Lexer *lexer, TokenKind kind);
/* Reports what has just been read. Unless `meant` is TOKEN_EOF, adds that in its place. */
void lexer_mend(Lexer *lexer, TokenKind meant, const char *format, ...) PRINTF_LIKE(3, 4);
void lexer_space(Lexer *lexer);
void lexer_newline(Lexer *lexer);
void lexer_word(Lexer *lexer);
void lexer_number(Lexer *lexer);
void lexer_string(Lexer *lexer);
void lexer_comment(Lexer *lexer);
void lexer_other_character(Lexer *lexer);
void lexer_skip_line(Lexer *lexer);

/* The token before, or one of TOKEN_NEWLINE if there is none. */
const Token *lexer_previous(const Lexer *lexer);
