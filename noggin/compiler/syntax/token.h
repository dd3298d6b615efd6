/* The words and signs of a script. */
#pragma once

#include "noggin/compiler/tree.h"

/* X(name, spelling). The line goes on after those from OPEN_ROUND to JOIN_ASSIGN. */
#define TOKEN_SIGNS(X)                                                                             \
    X(OPEN_ROUND, "(")                                                                             \
    X(OPEN_SQUARE, "[")                                                                            \
    X(COMMA, ",")                                                                                  \
    X(CARET, "^")                                                                                  \
    X(STAR, "*")                                                                                   \
    X(SLASH, "/")                                                                                  \
    X(BACKSLASH, "\\")                                                                             \
    X(PLUS, "+")                                                                                   \
    X(MINUS, "-")                                                                                  \
    X(AMPERSAND, "&")                                                                              \
    X(NOT_EQUAL, "<>")                                                                             \
    X(LESS, "<")                                                                                   \
    X(LESS_EQUAL, "<=")                                                                            \
    X(GREATER, ">")                                                                                \
    X(GREATER_EQUAL, ">=")                                                                         \
    X(EQUAL, "=")                                                                                  \
    X(ADD_ASSIGN, "+=")                                                                            \
    X(SUBTRACT_ASSIGN, "-=")                                                                       \
    X(MULTIPLY_ASSIGN, "*=")                                                                       \
    X(DIVIDE_ASSIGN, "/=")                                                                         \
    X(JOIN_ASSIGN, "&=")                                                                           \
    X(CLOSE_ROUND, ")")                                                                            \
    X(CLOSE_SQUARE, "]")                                                                           \
    X(DOT, ".")                                                                                    \
    X(COLON, ":")                                                                                  \
    X(END_IF, "END IF")                                                                            \
    X(END_SELECT, "END SELECT")                                                                    \
    X(END_MEANWHILE, "END MEANWHILE")                                                              \
    X(END_SUB, "END SUB")                                                                          \
    X(END_FUNCTION, "END FUNCTION")                                                                \
    X(END_ON, "END ON")                                                                            \
    X(END_STATE, "END STATE")                                                                      \
    X(END_TYPE, "END TYPE")

typedef enum {
    TOKEN_EOF,
    TOKEN_NEWLINE,
    TOKEN_BAD, /* its mistake has been reported */
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_STRING,
#define X(name, spelling) TOKEN_##name,
    TOKEN_SIGNS(X)
#undef X
#define KEYWORD(name, doc) TOKEN_##name,
#include "noggin/compiler/syntax/keywords.def"
#undef KEYWORD
        TOKEN_KIND_COUNT
} TokenKind;

/* What the parser found a token to be, where the formatter cannot tell by looking. */
typedef enum {
    PART_PLAIN,
    PART_PREFIX,    /* a minus sign with nothing on its left */
    PART_TIGHT,     /* an open bracket that belongs to what is on its left */
    PART_AS_SPACED, /* an open bracket whose meaning may hang on the space before it */
    PART_MENTION,   /* a name in an expression */
    PART_CAPITALS,  /* a word of the language that is not reserved: NUMBER, QUEUE */
} TokenPart;

typedef struct {
    uint8_t kind, part;
    bool starts_line, is_spaced;
    bool is_mistake; /* it has been reported, and stands for what was probably meant */
    uint16_t depth;  /* if it starts a statement: how many steps to indent it */
    uint32_t indent; /* of its line as written, in columns */
    Span span;
    union {
        Word *word; /* of a name or a keyword */
        double number;
        const char *string;
    };
} Token;

typedef ARRAY_OF(Token) Tokens;

/* NULL for a token whose spelling is its own: a name, a number or a string. */
const char *token_spelling(TokenKind kind);

static inline bool token_is_keyword(TokenKind kind) {
    return kind >= TOKEN_AND;
}

static inline bool token_assigns(TokenKind kind) {
    return kind >= TOKEN_EQUAL && kind <= TOKEN_JOIN_ASSIGN;
}

static inline bool token_opens_bracket(TokenKind kind) {
    return kind == TOKEN_OPEN_ROUND || kind == TOKEN_OPEN_SQUARE;
}

static inline bool token_closes_bracket(TokenKind kind) {
    return kind == TOKEN_CLOSE_ROUND || kind == TOKEN_CLOSE_SQUARE;
}

/* Whether it ends a block, or one of its arms. */
bool token_closes_block(TokenKind kind);

static inline bool token_ends_line(TokenKind kind) {
    return kind == TOKEN_NEWLINE || kind == TOKEN_EOF;
}

static inline bool token_continues_line(TokenKind kind) {
    return (kind >= TOKEN_OPEN_ROUND && kind <= TOKEN_JOIN_ASSIGN) || kind == TOKEN_AND ||
           kind == TOKEN_OR || kind == TOKEN_NOT || kind == TOKEN_MOD || kind == TOKEN_IS;
}
