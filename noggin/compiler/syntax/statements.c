/* Statements that hold no others. */
#include "noggin/compiler/syntax/parser.h"

Stmt *stmt_new(Parser *parser, StmtKind kind) {
    Stmt *stmt = NEW(parser->compilation, Stmt);
    *stmt = (Stmt){.kind = kind, .span = parser->token->span};
    return stmt;
}

/* The token after the bracket that closes this one, or NULL if the statement has none. */
static const Token *after_brackets(const Token *token) {
    for (int open = 0; !token_ends_line(token->kind) && token->kind != TOKEN_COLON; token++) {
        open += token_opens_bracket(token->kind) - token_closes_bracket(token->kind);
        if (open == 0)
            return token + 1;
    }
    return NULL;
}

/* Whether a bracket after a name goes with the name, as in `Hop(3)` and `xs[1] = 2`, or begins the
 * first argument, as in `Hop (1 + 1) * 2` and `Shuffle [a, b]`. */
static bool bracket_goes_with(const Parser *parser, const Word *name) {
    Token *open = parser->token;
    const Token *after = after_brackets(open);
    bool is_round = open->kind == TOKEN_OPEN_ROUND;
    if (!after || parser_at_statement_end(parser, after))
        return is_round;
    if (!token_assigns(after->kind) && after->kind != TOKEN_DOT && after->kind != TOKEN_OPEN_SQUARE)
        return false;
    open->part = PART_AS_SPACED;
    if (is_round && name->names_sub != name->names_function)
        return name->names_function;
    return !open->is_spaced || (!name->names_sub && token_assigns(after->kind));
}

static bool takes_arguments(const Expr *expr) {
    return expr->kind == EXPR_NAME && !expr->is_called && !expr->is_bracketed;
}

/* What is assigned to, or called. */
static Expr *parse_head(Parser *parser) {
    Expr *expr = parse_primary(parser);
    while (!parser->failed) {
        Token *token = parser->token;
        if (token->kind != TOKEN_DOT && !token_opens_bracket(token->kind))
            break;
        if (token->kind != TOKEN_DOT && takes_arguments(expr) &&
            !bracket_goes_with(parser, expr->name->word))
            break;
        TokenPart part = token->part;
        expr = parse_suffix(parser, expr);
        token->part = part == PART_AS_SPACED ? part : token->part;
    }
    return expr;
}

/* head ("=" | "+=" | "-=" | "*=" | "/=" | "&=") expression | head [expression {"," expression}] */
static void parse_assignment_or_call(Parser *parser, Stmt *stmt) {
    Expr *head = parse_head(parser);
    const Token *token = parser->token;
    if (!parser->failed && token_assigns(token->kind)) {
        parser_advance(parser);
        stmt->kind = STMT_ASSIGN;
        stmt->op = token->kind == TOKEN_EQUAL ? OPERATOR_NONE : token_operator(token->kind);
        stmt->target = head;
        stmt->value = parse_expression(parser);
        return;
    }
    stmt->kind = STMT_CALL;
    stmt->value = head;
    if (parser_at(parser, TOKEN_AS))
        parser_fail(parser, head->span, "to make a variable, start the line with DIM");
    else if (!parser->failed && token_operator(token->kind) && token[1].kind == TOKEN_EQUAL)
        parser_fail(parser, span_join(token->span, token[1].span),
                    "the short ways to change a variable are += -= *= /= and &=, with no space "
                    "inside. Write any other in full: n = n MOD 2");
    else if (head->kind != EXPR_NAME || (token_operator(token->kind) &&
                                         (token->kind != TOKEN_MINUS || !takes_arguments(head))))
        parser_fail(parser, head->span,
                    "this line works out a value but does nothing with it. To change a variable, "
                    "write: score = score + 1");
    else if (!parser->failed && takes_arguments(head) && !parser_at_statement_end(parser, token))
        parse_bare_arguments(parser, head);
}

/* "EXIT" ("FOR" | "WHILE" | "DO") */
static void parse_exit(Parser *parser, Stmt *stmt) {
    TokenKind kind = parser->token->kind;
    if (kind == TOKEN_SUB || kind == TOKEN_FUNCTION || kind == TOKEN_ON) {
        parser_fail(parser, span_join(stmt->span, parser->token->span),
                    "write RETURN instead of EXIT %s", token_spelling(kind));
        return;
    }
    if (kind != TOKEN_FOR && kind != TOKEN_WHILE && kind != TOKEN_DO) {
        parser_fail_expecting(parser, "FOR, WHILE or DO",
                              "EXIT leaves a loop, RETURN leaves a SUB, and Quit ends the game");
        return;
    }
    Span span = span_join(stmt->span, parser_advance(parser)->span);
    const Block *block = parser->block;
    while (block && block->opener->kind != kind && block->opener->kind != TOKEN_MEANWHILE)
        block = block->outer;
    if (block && block->loop) {
        stmt->kind = STMT_EXIT;
        stmt->loop = block->loop;
        stmt->loop->is_left = true;
    } else if (block && block->opener->kind == TOKEN_MEANWHILE) {
        parser_fail(parser, span,
                    "a MEANWHILE is a task of its own, so EXIT cannot leave a loop outside it. "
                    "RETURN ends the task");
    } else {
        parser_fail(parser, span, "this EXIT %s is not inside a %s loop", token_spelling(kind),
                    token_spelling(kind));
    }
}

static void parse_become(Parser *parser, Stmt *stmt) {
    if (parser_at(parser, TOKEN_STRING))
        parser_fail(parser, parser->token->span, "a state's name needs no quotes: BECOME %s",
                    parser->token->string);
    stmt->kind = STMT_BECOME;
    stmt->state_name = NEW(parser->compilation, Name);
    *stmt->state_name = parser_name(parser, "the name of a STATE");
}

/* What cannot start a statement, below a line with a mistake, is the rest of that line. */
static bool ends_broken_line(const Parser *parser, const Token *token) {
    const Unit *unit = parser->script->unit;
    return token->starts_line && token - unit->tokens.items >= 2 &&
           (token_continues_line(token->kind) || token_is_keyword(token->kind)) &&
           unit->health[token[-2].span.line] == LINE_BROKEN;
}

static void refuse_start(Parser *parser) {
    const Token *token = parser->token;
    parser->failed |= ends_broken_line(parser, token);
    const char *advice = "Start with a word such as DIM or IF, or with a name";
    if (token_continues_line(token->kind) || token->kind == TOKEN_DOT)
        advice = "To go on from the line above, put this at the end of that line";
    else if (token->kind == TOKEN_THEN)
        advice = "THEN goes at the end of the line that has the IF";
    else if (token->kind == TOKEN_UNTIL)
        advice = "Write DO above the lines to repeat, and LOOP UNTIL below them";
    else if (token->kind == TOKEN_NUMBER && token[1].kind != TOKEN_EQUAL)
        advice = "NOGGIN's lines have no numbers";
    else if (token->kind == TOKEN_NUMBER || token[1].kind == TOKEN_EQUAL)
        advice = "The variable to change goes on the left of '='";
    else if (token->kind == TOKEN_STRING)
        advice = "To write a text, put Print before it";
    parser_fail(parser, token->span, "a statement cannot start with '%.*s'. %s",
                QUOTE(parser->script, token->span), advice);
}

static Stmt *parse_simple_statement(Parser *parser) {
    const Token *first = parser->token;
    Stmt *stmt = stmt_new(parser, STMT_ERROR);
    if (parser_accept(parser, TOKEN_EXIT)) {
        parse_exit(parser, stmt);
    } else if (parser_accept(parser, TOKEN_RETURN)) {
        stmt->kind = STMT_RETURN;
        if (!parser_at_statement_end(parser, parser->token))
            stmt->value = parse_expression(parser);
    } else if (parser_accept(parser, TOKEN_WAIT)) {
        stmt->kind = parser_accept(parser, TOKEN_UNTIL) ? STMT_WAIT_UNTIL : STMT_WAIT;
        if (stmt->kind == STMT_WAIT && (parser_at_statement_end(parser, parser->token) ||
                                        token_leads_statement(parser->token->kind)))
            parser_fail_expecting(parser, "a number of seconds",
                                  "Write WAIT 2, or WAIT UNTIL ready");
        stmt->value = parse_expression(parser);
    } else if (parser_accept(parser, TOKEN_BECOME)) {
        parse_become(parser, stmt);
    } else if (first->kind == TOKEN_NAME || first->kind == TOKEN_ME ||
               token_opens_bracket(first->kind)) {
        parse_assignment_or_call(parser, stmt);
    } else {
        refuse_start(parser);
    }
    stmt->span = parser_span_from(parser, first);
    parser_end_statement(parser);
    return stmt;
}

static Stmt *parse_any_statement(Parser *parser) {
    switch (parser->token->kind) {
    case TOKEN_DIM:
    case TOKEN_CONST:
    case TOKEN_PROPERTY:
    case TOKEN_SAVED: return parse_variable(parser);
    case TOKEN_IF: return parse_if(parser);
    case TOKEN_SELECT: return parse_select(parser);
    case TOKEN_FOR: return parse_for(parser);
    case TOKEN_WHILE: return parse_while(parser);
    case TOKEN_DO: return parse_do(parser);
    case TOKEN_MEANWHILE: return parse_meanwhile(parser);
    case TOKEN_EOF: return stmt_new(parser, STMT_ERROR);
    default: return parse_simple_statement(parser);
    }
}

Stmt *parse_statement(Parser *parser) {
    if (!parser_enter(parser))
        return stmt_new(parser, STMT_ERROR);
    parser_begin_statement(parser);
    Stmt *stmt = parse_any_statement(parser);
    parser->statement_nesting--;
    return stmt;
}

Stmt *parse_statements(Parser *parser) {
    Stmt *first = NULL;
    for (Stmt **link = &first; block_has_more(parser); link = &(*link)->next)
        *link = parse_statement(parser);
    return first;
}
