/* What the parts of the parser share.
 *
 * No function returns NULL. At a statement's first mistake `failed` is set, after which nothing
 * more is read, and what has been read is kept for an editor to ask about. parser_end_statement
 * then skips to where reading can start again. */
#pragma once

#include "noggin/compiler/syntax/syntax.h"

typedef struct Block {
    struct Block *outer;
    const Token *opener;
    TokenKind closer;
    Stmt *loop;           /* that an EXIT inside may leave */
    const Word *counter;  /* of a FOR */
    const Token *suspect; /* a block inside that, by its indentation, took this one's closer */
    int outer_depth;
    bool is_broken;      /* its header is, so it may not be meant as a block */
    bool ends_by_indent; /* ...and is taken to end where its lines do */
    bool is_on_one_line;
} Block;

typedef struct {
    Compilation *compilation;
    Script *script;
    Token *token;
    const Token *statement; /* the first token of the present one */
    bool failed;
    int open_brackets; /* that the failed statement left */
    int expression_nesting, statement_nesting;
    int depth; /* of indentation, in the standard layout */
    Block *block;
    bool is_on_one_line; /* after a THEN that owns the rest of its line */
    State *state;
    /* Closers that may yet come for blocks that have been given up, and are no new mistake. */
    uint32_t forgiven[TOKEN_KIND_COUNT];
    bool is_used_as_name[TOKEN_KIND_COUNT];
} Parser;

/* parser.c */

static inline bool parser_at(const Parser *parser, TokenKind kind) {
    return !parser->failed && parser->token->kind == kind;
}

Token *parser_advance(Parser *parser);
bool parser_accept(Parser *parser, TokenKind kind);
/* For a word that is not reserved, such as QUEUE. */
bool parser_accept_word(Parser *parser, const char *word);
/* Fails with "expected THEN here. EXAMPLE" unless the token is there. */
void parser_expect(Parser *parser, TokenKind kind, const char *example);
/* `what` is "a name for the variable". */
Name parser_name(Parser *parser, const char *what);
bool parser_at_statement_end(const Parser *parser, const Token *token);
/* Whether a line can only be a new statement, though the one above it was left unfinished. */
bool parser_begins_anew(const Parser *parser, const Token *token);
/* From a token to the last one read. */
Span parser_span_from(const Parser *parser, const Token *first);

void parser_fail(Parser *parser, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
void parser_fail_expecting(Parser *parser, const char *what, const char *advice);
/* A mistake after which reading can go straight on. */
void parser_complain(Parser *parser, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
/* Fails if a function's name has just been read, and its values follow with no brackets. */
void parser_refuse_bare_values(Parser *parser);
void parser_excuse(Parser *parser, const Token *name);
void parser_begin_statement(Parser *parser);
/* False if the statement had a mistake. */
bool parser_end_statement(Parser *parser);
/* False, having given up the rest of the script, when statements are nested too deeply. */
bool parser_enter(Parser *parser);

/* mend.c */

/* Reports a statement that starts as in another language, and rewrites it as far as it can. */
void mend_statement(Parser *parser);
/* Reports a reserved word that is used as a name, and makes a name of it from here on. */
void mend_reserved_name(Parser *parser);

/* blocks.c */

/* Ends the header's statement, and opens its block. */
void block_open(Parser *parser, Block *block, const Token *opener, TokenKind closer);
/* Moves to the next thing in the innermost block. False at the block's end, or its ELSE or CASE. */
bool block_has_more(Parser *parser);
/* Whether the next token is an ELSE, ELSEIF or CASE of this kind in the innermost block. If so, it
 * is read as the start of a statement. */
bool block_accept_divider(Parser *parser, TokenKind kind);
/* True if its closer was there, and has been read. */
bool block_close(Parser *parser, Block *block);
/* For a token of a statement that is being skipped: a block that it opens or closes is no new
 * mistake. */
void block_excuse(Parser *parser, const Token *token);
bool token_is_declaration(TokenKind kind);
/* Whether it can only be the first word of a statement. */
bool token_leads_statement(TokenKind kind);

/* expressions.c */

Expr *expr_new(Parser *parser, ExprKind kind, Span span);
Expr *parse_expression(Parser *parser);
/* A value with no operator, and one `.name`, `(arguments)` or `[index]` after it. */
Expr *parse_primary(Parser *parser);
Expr *parse_suffix(Parser *parser, Expr *left);
void parse_bare_arguments(Parser *parser, Expr *call);
TypeSyntax *parse_type(Parser *parser);
Operator token_operator(TokenKind kind);

/* statements.c and control.c */

Stmt *stmt_new(Parser *parser, StmtKind kind);
Stmt *parse_statement(Parser *parser);
Stmt *parse_statements(Parser *parser);
Stmt *parse_if(Parser *parser);
Stmt *parse_select(Parser *parser);
Stmt *parse_for(Parser *parser);
Stmt *parse_while(Parser *parser);
Stmt *parse_do(Parser *parser);
Stmt *parse_meanwhile(Parser *parser);

/* declarations.c */

Variable *variable_new(Parser *parser, VariableRole role, Name name);
Routine *routine_new(Parser *parser, RoutineKind kind, Name name);
void routine_finish(Parser *parser, Routine *routine, const Token *opener);
Stmt *parse_variable(Parser *parser);
/* A SUB, FUNCTION, ON, STATE, TYPE or USE, which it adds to the script. */
void parse_declaration(Parser *parser);
