/* Expressions and types. */
#include "noggin/compiler/syntax/parser.h"

#include "common/text.h"

typedef enum {
    LEVEL_NONE,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_COMPARE,
    LEVEL_JOIN,
    LEVEL_ADD,
    LEVEL_MULTIPLY,
    LEVEL_NEGATE,
    LEVEL_POWER,
} Level;

static const struct {
    Operator op;
    Level level;
} operators[TOKEN_KIND_COUNT] = {
    [TOKEN_CARET] = {OPERATOR_POWER, LEVEL_POWER},
    [TOKEN_STAR] = {OPERATOR_MULTIPLY, LEVEL_MULTIPLY},
    [TOKEN_SLASH] = {OPERATOR_DIVIDE, LEVEL_MULTIPLY},
    [TOKEN_BACKSLASH] = {OPERATOR_WHOLE_DIVIDE, LEVEL_MULTIPLY},
    [TOKEN_MOD] = {OPERATOR_MOD, LEVEL_MULTIPLY},
    [TOKEN_PLUS] = {OPERATOR_ADD, LEVEL_ADD},
    [TOKEN_MINUS] = {OPERATOR_SUBTRACT, LEVEL_ADD},
    [TOKEN_AMPERSAND] = {OPERATOR_JOIN, LEVEL_JOIN},
    [TOKEN_EQUAL] = {OPERATOR_EQUAL, LEVEL_COMPARE},
    [TOKEN_NOT_EQUAL] = {OPERATOR_NOT_EQUAL, LEVEL_COMPARE},
    [TOKEN_LESS] = {OPERATOR_LESS, LEVEL_COMPARE},
    [TOKEN_LESS_EQUAL] = {OPERATOR_LESS_EQUAL, LEVEL_COMPARE},
    [TOKEN_GREATER] = {OPERATOR_GREATER, LEVEL_COMPARE},
    [TOKEN_GREATER_EQUAL] = {OPERATOR_GREATER_EQUAL, LEVEL_COMPARE},
    [TOKEN_IS] = {OPERATOR_NONE, LEVEL_COMPARE},
    [TOKEN_AS] = {OPERATOR_NONE, LEVEL_COMPARE},
    [TOKEN_AND] = {OPERATOR_AND, LEVEL_AND},
    [TOKEN_OR] = {OPERATOR_OR, LEVEL_OR},
    [TOKEN_ADD_ASSIGN] = {OPERATOR_ADD, LEVEL_NONE},
    [TOKEN_SUBTRACT_ASSIGN] = {OPERATOR_SUBTRACT, LEVEL_NONE},
    [TOKEN_MULTIPLY_ASSIGN] = {OPERATOR_MULTIPLY, LEVEL_NONE},
    [TOKEN_DIVIDE_ASSIGN] = {OPERATOR_DIVIDE, LEVEL_NONE},
    [TOKEN_JOIN_ASSIGN] = {OPERATOR_JOIN, LEVEL_NONE},
};

static Expr *parse_level(Parser *parser, Level lowest);

Operator token_operator(TokenKind kind) {
    return operators[kind].op;
}

Expr *expr_new(Parser *parser, ExprKind kind, Span span) {
    Expr *expr = NEW(parser->compilation, Expr);
    *expr = (Expr){.kind = kind, .span = span, .height = 1};
    return expr;
}

/* Makes `part` a part of `whole`, and returns it. */
static Expr *adopt(Parser *parser, Expr *whole, Expr *part) {
    whole->height = (uint16_t)int_max(whole->height, part->height + 1);
    whole->span = span_join(whole->span, part->span);
    if (whole->height > MAX_EXPR_HEIGHT)
        parser_fail(parser, parser->token[-1].span,
                    "this is too long: the limit is %d operators in a row. Work it out in steps",
                    MAX_EXPR_HEIGHT - 1);
    return part;
}

static Expr *expr_after(Parser *parser, ExprKind kind, Expr *left) {
    Expr *expr = expr_new(parser, kind, left->span);
    expr->left = adopt(parser, expr, left);
    return expr;
}

static bool enter(Parser *parser) {
    if (parser->expression_nesting > MAX_NESTING)
        parser_fail(parser, parser->token->span,
                    "this is nested too deeply: the limit is %d levels inside one another",
                    MAX_NESTING);
    parser->expression_nesting += !parser->failed;
    return !parser->failed;
}

static void close_bracket(Parser *parser, Expr *expr, const Token *open) {
    TokenKind closer = open->kind == TOKEN_OPEN_ROUND ? TOKEN_CLOSE_ROUND : TOKEN_CLOSE_SQUARE;
    const Token *token = parser->token;
    if (parser_accept(parser, closer)) {
        expr->span.end = token->span.end;
        return;
    }
    parser->open_brackets++;
    bool is_left_open = parser_at_statement_end(parser, token) || token_is_keyword(token->kind) ||
                        token_closes_bracket(token->kind) || token->span.line > open->span.line;
    if (token->kind == TOKEN_COLON && expr->kind == EXPR_LIST && token[-1].kind == TOKEN_STRING)
        parser_fail(parser, token->span,
                    "a map starts empty, and is given one key at a time: DIM ages AS MAP OF "
                    "NUMBER, then ages[\"Ann\"] = 4");
    else if (token->kind == TOKEN_NEWLINE &&
             (token[1].kind == TOKEN_COMMA || token_operator(token[1].kind)))
        parser_fail(parser, token[1].span,
                    "to go on from the line above, put this '%.*s' at the end of that line",
                    QUOTE(parser->script, token[1].span));
    else if (is_left_open && token->kind != TOKEN_IN)
        parser_fail(parser, open->span,
                    "this '%s' is never closed. Add a '%s', or a comma if there is more to come",
                    token_spelling(open->kind), token_spelling(closer));
    else
        parser_fail(parser, token->span, "I expected '%s' here, but found '%.*s'%s",
                    token_spelling(closer), QUOTE(parser->script, token->span),
                    token->kind == TOKEN_COMMA ? ". Only one value goes in these brackets"
                                               : ". Is a comma or an operator missing?");
}

/* The line of an open bracket goes on, so one that is never closed meets the next statement. */
static bool at_bracket_end(const Parser *parser) {
    return token_closes_bracket(parser->token->kind) || parser_begins_anew(parser, parser->token);
}

static void add_argument(Parser *parser, Expr *expr) {
    Expr *argument = adopt(parser, expr, parse_expression(parser));
    PUSH(parser->compilation, &expr->arguments, argument);
}

/* items = [expression {"," expression} [","]] */
static void parse_items(Parser *parser, Expr *expr) {
    const Token *open = parser_advance(parser);
    while (!at_bracket_end(parser)) {
        add_argument(parser, expr);
        if (!parser_accept(parser, TOKEN_COMMA))
            break;
    }
    close_bracket(parser, expr, open);
}

void parse_bare_arguments(Parser *parser, Expr *call) {
    call->is_called = true;
    do
        add_argument(parser, call);
    while (parser_accept(parser, TOKEN_COMMA));
}

/* type = ("LIST" | "MAP") "OF" type | name */
TypeSyntax *parse_type(Parser *parser) {
    TypeSyntax *type = NEW(parser->compilation, TypeSyntax);
    Token *first = parser->token;
    type->name = parser_name(parser, "a type, such as NUMBER or STRING,");
    bool holds_items = parser_at(parser, TOKEN_OF) && text_has_word("LIST MAP", type->name.text);
    if (holds_items || text_has_word("NUMBER BOOLEAN STRING OBJECT", type->name.text))
        first->part = PART_CAPITALS;
    else
        PUSH(parser->compilation, &parser->script->unit->type_names, type);
    if (holds_items && enter(parser)) {
        parser_advance(parser);
        type->item = parse_type(parser);
        parser->expression_nesting--;
    } else if (parser_at(parser, TOKEN_OF) || parser_at(parser, TOKEN_OPEN_SQUARE)) {
        parser_fail(parser, first->span, "for many values of one type, write LIST OF and the type");
    }
    return type;
}

static Expr *parse_name(Parser *parser, Expr *expr, const char *what) {
    parser->token->part = PART_MENTION;
    expr->name = NEW(parser->compilation, Name);
    *expr->name = parser_name(parser, what);
    expr->span = span_join(expr->span, expr->name->span);
    return expr;
}

static Expr *parse_bracketed(Parser *parser) {
    const Token *open = parser_advance(parser);
    Expr *expr = at_bracket_end(parser) && !token_closes_bracket(parser->token->kind)
                     ? expr_new(parser, EXPR_ERROR, open->span)
                     : parse_expression(parser);
    expr->span = span_join(open->span, expr->span);
    expr->is_bracketed = true;
    close_bracket(parser, expr, open);
    return expr;
}

/* primary = number | string | "TRUE" | "FALSE" | "NOTHING" | "ME" | name | "NEW" type
 *         | "[" items "]" | "(" expression ")" */
Expr *parse_primary(Parser *parser) {
    const Token *token = parser->token;
    if (token->kind == TOKEN_OPEN_ROUND)
        return parse_bracketed(parser);
    Expr *expr = expr_new(parser, EXPR_ERROR, token->span);
    switch (token->kind) {
    case TOKEN_NUMBER:
        expr->kind = EXPR_NUMBER;
        expr->number = token->number;
        break;
    case TOKEN_STRING:
        expr->kind = EXPR_STRING;
        expr->string = token->string;
        PUSH(parser->compilation, &parser->script->unit->literals, expr);
        break;
    case TOKEN_TRUE:
    case TOKEN_FALSE:
        expr->kind = EXPR_BOOLEAN;
        expr->boolean = token->kind == TOKEN_TRUE;
        break;
    case TOKEN_NOTHING: expr->kind = EXPR_NOTHING; break;
    case TOKEN_ME: expr->kind = EXPR_ME; break;
    case TOKEN_NAME: expr->kind = EXPR_NAME; return parse_name(parser, expr, "a name");
    case TOKEN_OPEN_SQUARE:
        expr->kind = EXPR_LIST;
        parse_items(parser, expr);
        return expr;
    case TOKEN_NEW:
        parser_advance(parser);
        expr->kind = EXPR_NEW;
        expr->written_type = parse_type(parser);
        expr->span = parser_span_from(parser, token);
        return expr;
    default: parser_fail_expecting(parser, "a value", NULL); return expr;
    }
    parser_advance(parser);
    return expr;
}

/* suffix = "." name | "(" items ")" | "[" expression "]". Returns `left` if there is none. */
Expr *parse_suffix(Parser *parser, Expr *left) {
    Token *token = parser->token;
    if (parser_accept(parser, TOKEN_DOT))
        return parse_name(parser, expr_after(parser, EXPR_NAME, left), "a name");
    token->part = token_opens_bracket(token->kind) ? PART_TIGHT : token->part;
    if (parser_accept(parser, TOKEN_OPEN_SQUARE)) {
        Expr *expr = expr_after(parser, EXPR_INDEX, left);
        expr->right = adopt(parser, expr, parse_expression(parser));
        close_bracket(parser, expr, token);
        return expr;
    }
    if (!parser_at(parser, TOKEN_OPEN_ROUND))
        return left;
    if (left->kind == EXPR_NEW)
        parser_fail(parser, token->span, "NEW takes no brackets. Set each member afterwards");
    else if (left->kind != EXPR_NAME || left->is_called || left->is_bracketed)
        parser_fail(parser, token->span,
                    "I did not expect '(' here. Is a comma, a '*' or a '&' missing before it?");
    else
        parse_items(parser, left);
    left->is_called = true;
    return left;
}

static bool at_suffix(const Parser *parser) {
    return !parser->failed &&
           (parser->token->kind == TOKEN_DOT || token_opens_bracket(parser->token->kind));
}

/* operand = ("-" | "NOT") operand | primary {suffix} */
static Expr *parse_operand(Parser *parser) {
    Token *token = parser->token;
    if (parser_begins_anew(parser, token))
        parser_fail_expecting(parser, "a value", NULL);
    else if (operators[token->kind].level == LEVEL_COMPARE &&
             (token[-1].kind == TOKEN_AND || token[-1].kind == TOKEN_OR))
        parser_fail(parser, token->span,
                    "each side of %s is a whole test, so name the value again: n > 1 %s n < 5",
                    token_spelling(token[-1].kind), token_spelling(token[-1].kind));
    else if (token->kind == TOKEN_PLUS && token[-1].kind == TOKEN_EQUAL && !token->is_spaced)
        parser_fail(parser, span_join(token[-1].span, token->span),
                    "to add to a variable, write '+=' instead of '=+'");
    if (parser->failed)
        return expr_new(parser, EXPR_ERROR, token->span);
    if (parser_accept(parser, TOKEN_MINUS) || parser_accept(parser, TOKEN_NOT)) {
        bool negates = token->kind == TOKEN_MINUS;
        token->part = negates ? PART_PREFIX : PART_PLAIN;
        Expr *expr = expr_new(parser, EXPR_UNARY, token->span);
        expr->op = negates ? OPERATOR_NEGATE : OPERATOR_NOT;
        expr->left = adopt(parser, expr, parse_level(parser, negates ? LEVEL_NEGATE : LEVEL_NOT));
        return expr;
    }
    Expr *expr = parse_primary(parser);
    while (at_suffix(parser))
        expr = parse_suffix(parser, expr);
    parser_refuse_bare_values(parser);
    return expr;
}

/* After "IS" or "AS". */
static Expr *parse_type_test(Parser *parser, Expr *left, const Token *word) {
    if (word->kind == TOKEN_IS && parser_at(parser, TOKEN_NOT))
        parser_fail(parser, span_join(word->span, parser->token->span),
                    "write '<>' instead of IS NOT. For a script, write NOT (thing IS Duck)");
    else if (word->kind == TOKEN_IS && parser->token->kind != TOKEN_NAME)
        parser_fail(parser, word->span,
                    "to compare two values, write '=' instead of IS. IS asks which script an "
                    "object runs: thing IS Duck");
    Expr *expr = expr_after(parser, word->kind == TOKEN_IS ? EXPR_IS : EXPR_AS, left);
    expr->written_type = parse_type(parser);
    expr->span.end = parser->token[-1].span.end;
    return expr;
}

static Expr *parse_level(Parser *parser, Level lowest) {
    if (!enter(parser))
        return expr_new(parser, EXPR_ERROR, parser->token->span);
    Expr *expr = parse_operand(parser);
    while (!parser->failed && operators[parser->token->kind].level >= lowest) {
        const Token *sign = parser_advance(parser);
        Level level = operators[sign->kind].level;
        bool is_nothing_test = sign->kind == TOKEN_IS && parser_at(parser, TOKEN_NOTHING);
        if (!token_operator(sign->kind) && !is_nothing_test) {
            expr = parse_type_test(parser, expr, sign);
            continue;
        }
        expr = expr_after(parser, EXPR_BINARY, expr);
        expr->op = is_nothing_test ? OPERATOR_EQUAL : token_operator(sign->kind);
        expr->right = adopt(parser, expr, parse_level(parser, level + (level != LEVEL_POWER)));
    }
    parser->expression_nesting--;
    return expr;
}

Expr *parse_expression(Parser *parser) {
    return parse_level(parser, LEVEL_OR);
}
