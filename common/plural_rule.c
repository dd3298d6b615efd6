#include "common/plural_rule.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* X(symbol, precedence, result). A longer symbol comes before one that it starts with. */
#define OPERATORS(X)                                                                               \
    X("||", 1, a || b)                                                                             \
    X("&&", 2, (a && b))                                                                           \
    X("==", 3, a == b)                                                                             \
    X("!=", 3, a != b)                                                                             \
    X("<=", 4, a <= b)                                                                             \
    X(">=", 4, a >= b)                                                                             \
    X("<", 4, a < b)                                                                               \
    X(">", 4, a > b)                                                                               \
    X("+", 5, a + b)                                                                               \
    X("-", 5, a - b)                                                                               \
    X("*", 6, (a * b))                                                                             \
    X("/", 6, b ? a / b : 0)                                                                       \
    X("%", 6, b ? a % b : 0)

typedef struct {
    const char *at;
    uint64_t count;
    bool failed;
} Parser;

static bool take(Parser *parser, const char *symbol) {
    parser->at += strspn(parser->at, " \t");
    bool found = strncmp(parser->at, symbol, strlen(symbol)) == 0;
    parser->at += found ? strlen(symbol) : 0;
    return found;
}

static uint64_t parse_choice(Parser *parser);

/* operand = "n" | number | "!" operand | "(" choice ")" */
static uint64_t parse_operand(Parser *parser) {
    if (take(parser, "n"))
        return parser->count;
    if (take(parser, "!"))
        return !parse_operand(parser);
    if (take(parser, "(")) {
        uint64_t value = parse_choice(parser);
        parser->failed |= !take(parser, ")");
        return value;
    }
    parser->failed |= !isdigit((unsigned char)*parser->at);
    char *end;
    uint64_t value = strtoull(parser->at, &end, 10);
    parser->at = end;
    return value;
}

/* operations = operand { operator operand }, for operators that bind tighter than `above` */
static uint64_t parse_operations(Parser *parser, int above) {
    uint64_t a = parse_operand(parser);
    for (;;) {
#define X(symbol, precedence, result)                                                              \
    if ((precedence) > above && take(parser, symbol)) {                                            \
        uint64_t b = parse_operations(parser, precedence);                                         \
        a = (result);                                                                              \
        continue;                                                                                  \
    }
        OPERATORS(X)
#undef X
        return a;
    }
}

/* choice = operations [ "?" choice ":" choice ] */
static uint64_t parse_choice(Parser *parser) {
    uint64_t condition = parse_operations(parser, 0);
    if (!take(parser, "?"))
        return condition;
    uint64_t if_true = parse_choice(parser);
    parser->failed |= !take(parser, ":");
    uint64_t if_false = parse_choice(parser);
    return condition ? if_true : if_false;
}

bool plural_rule_apply(const char *rule, uint64_t count, uint64_t *form) {
    if (strlen(rule) > PLURAL_RULE_LONGEST) /* which also bounds the recursion */
        return false;
    Parser parser = {rule, count, false};
    *form = parse_choice(&parser);
    return !parser.failed && *parser.at == 0;
}
