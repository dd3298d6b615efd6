/* Statements that hold others: IF, SELECT, the loops and MEANWHILE. */
#include "noggin/compiler/syntax/parser.h"

static void close_block(Parser *parser, Block *block) {
    if (block_close(parser, block))
        parser_end_statement(parser);
}

static Arm *arm_new(Parser *parser) {
    Arm *arm = NEW(parser->compilation, Arm);
    arm->span = parser->token[-1].span;
    return arm;
}

/* expression "THEN" */
static Arm *parse_condition(Parser *parser) {
    Arm *arm = arm_new(parser);
    arm->condition = parse_expression(parser);
    if (parser_at(parser, TOKEN_COLON))
        parser_fail(parser, parser->token->span,
                    "write THEN instead of ':', and END IF after the last line of the block");
    else if (parser_at(parser, TOKEN_NOT))
        parser_fail(parser, parser->token->span,
                    "NOT goes before the whole test, and \"is not equal to\" is written '<>'");
    else if (parser_at(parser, TOKEN_IN))
        parser_fail(parser, parser->token->span,
                    "to look for something in a list, write Has(list, item)");
    parser_expect(parser, TOKEN_THEN, "Write it like this: IF score > 3 THEN");
    return arm;
}

/* The statements that THEN or ELSE owns. */
static Stmt *parse_rest_of_line(Parser *parser) {
    Stmt *first = NULL, **link = &first;
    for (;;) {
        while (parser_accept(parser, TOKEN_COLON))
            continue;
        mend_statement(parser);
        const Token *token = parser->token;
        if (parser_at_statement_end(parser, token) || token->starts_line)
            return first;
        if (token->kind == TOKEN_END_IF || token->kind == TOKEN_NEXT || token->kind == TOKEN_WEND ||
            token->kind == TOKEN_LOOP) {
            parser_fail(parser, token->span,
                        "THEN owns the rest of its line, so this %s closes nothing. %s",
                        token_spelling(token->kind),
                        token->kind == TOKEN_END_IF ? "Take it out" : "Put it on the next line");
            parser->script->unit->health[token->span.line] = LINE_BROKEN;
            parser->failed = false;
            parser->forgiven[token->kind]++;
            return first;
        }
        *link = parse_statement(parser);
        link = &(*link)->next;
    }
}

static void parse_one_line_if(Parser *parser, Stmt *stmt) {
    bool was_on_one_line = parser->is_on_one_line;
    parser->is_on_one_line = true;
    Arm *arm = stmt->arms;
    arm->body = parse_rest_of_line(parser);
    while (!parser->token->starts_line && parser_accept(parser, TOKEN_ELSEIF)) {
        parser->statement = parser->token - 1;
        arm = arm->next = parse_condition(parser);
        if (parser->failed)
            parser_end_statement(parser);
        arm->body = parse_rest_of_line(parser);
    }
    if (!parser->token->starts_line && parser_accept(parser, TOKEN_ELSE)) {
        if (token_ends_line(parser->token->kind)) {
            parser_complain(parser, parser->token[-1].span,
                            "this IF is on one line, so what to do otherwise goes after ELSE on "
                            "the same line. Or start a new line after THEN");
            parser->forgiven[TOKEN_END_IF]++;
        }
        stmt->otherwise = parse_rest_of_line(parser);
    }
    parser->is_on_one_line = was_on_one_line;
}

/* A statement may follow a block's ELSEIF ... THEN, or its ELSE, on the same line. */
static Stmt *parse_arm_body(Parser *parser) {
    if (parser->failed)
        parser_end_statement(parser);
    return parse_statements(parser);
}

/* "IF" condition statements {"ELSEIF" condition statements} ["ELSE" statements] ["END IF"] */
Stmt *parse_if(Parser *parser) {
    Stmt *stmt = stmt_new(parser, STMT_IF);
    const Token *opener = parser_advance(parser);
    Arm *arm = stmt->arms = parse_condition(parser);
    if (!parser->failed && !token_ends_line(parser->token->kind)) {
        parse_one_line_if(parser, stmt);
        return stmt;
    }
    Block block;
    block_open(parser, &block, opener, TOKEN_END_IF);
    arm->body = parse_statements(parser);
    for (const Token *otherwise = NULL;;) {
        const Token *token = parser->token;
        bool has_condition = block_accept_divider(parser, TOKEN_ELSEIF);
        if (!has_condition && !block_accept_divider(parser, TOKEN_ELSE))
            break;
        if (otherwise && token->indent >= opener->indent)
            parser_complain(parser, token->span,
                            "this IF has had its ELSE, on line %u, and ELSE must come last",
                            otherwise->span.line);
        if (has_condition) {
            arm = arm->next = parse_condition(parser);
            arm->body = parse_arm_body(parser);
        } else {
            otherwise = token;
            stmt->otherwise = parse_arm_body(parser);
        }
    }
    close_block(parser, &block);
    return stmt;
}

/* expression ["TO" expression] {"," expression ["TO" expression]} */
static Arm *parse_case_tests(Parser *parser) {
    Arm *arm = arm_new(parser);
    TokenKind kind = parser->token->kind;
    if (kind == TOKEN_IS || (kind >= TOKEN_NOT_EQUAL && kind <= TOKEN_EQUAL))
        parser_fail(parser, parser->token->span,
                    "a CASE takes values or ranges, as in CASE 1, 2 and CASE 3 TO 9. For other "
                    "tests, use IF");
    do {
        CaseTest test = {.low = parse_expression(parser)};
        if (parser_accept(parser, TOKEN_TO))
            test.high = parse_expression(parser);
        PUSH(parser->compilation, &arm->tests, test);
    } while (parser_accept(parser, TOKEN_COMMA));
    return arm;
}

/* "SELECT" "CASE" expression {"CASE" (tests | "ELSE") statements} "END SELECT" */
Stmt *parse_select(Parser *parser) {
    Stmt *stmt = stmt_new(parser, STMT_SELECT);
    const Token *opener = parser_advance(parser);
    parser_expect(parser, TOKEN_CASE, "Write it like this: SELECT CASE level");
    stmt->value = parse_expression(parser);
    Block block;
    block_open(parser, &block, opener, TOKEN_END_SELECT);
    const Stmt *stray = parse_statements(parser);
    if (stray)
        parser_complain(parser, stray->span, "inside SELECT CASE, every line belongs under a CASE");
    parser->depth++;
    bool has_otherwise = false;
    for (Arm **link = &stmt->arms; block_accept_divider(parser, TOKEN_CASE);) {
        if (has_otherwise)
            parser_complain(parser, parser->token[-1].span, "CASE ELSE must be the last CASE");
        Stmt **body = &stmt->otherwise;
        has_otherwise = parser_accept(parser, TOKEN_ELSE);
        if (!has_otherwise) {
            *link = parse_case_tests(parser);
            body = &(*link)->body;
            link = &(*link)->next;
        }
        parser_end_statement(parser);
        *body = parse_statements(parser);
    }
    close_block(parser, &block);
    return stmt;
}

/* Reads as far as the word that closes the loop. True if that was there. */
static bool parse_loop_body(Parser *parser, Stmt *loop, const Token *opener, TokenKind closer) {
    Block block;
    block_open(parser, &block, opener, closer);
    block.loop = loop;
    block.counter = loop->variable ? loop->variable->name.word : NULL;
    loop->body = parse_statements(parser);
    return block_close(parser, &block);
}

static void parse_for_header(Parser *parser, Stmt *stmt) {
    const char *example = "Write FOR i = 1 TO 10, or FOR EACH item IN list";
    bool is_each = parser_accept(parser, TOKEN_EACH);
    if (parser_at(parser, TOKEN_OPEN_ROUND))
        parser_fail(parser, parser->token->span, "a FOR has no brackets. %s", example);
    stmt->variable = variable_new(parser, ROLE_LOOP, parser_name(parser, "a name to count with"));
    stmt->kind = is_each ? STMT_FOR_EACH : STMT_FOR;
    parser_expect(parser, is_each ? TOKEN_IN : TOKEN_EQUAL, example);
    stmt->value = parse_expression(parser);
    if (is_each)
        return;
    parser_expect(parser, TOKEN_TO, example);
    stmt->limit = parse_expression(parser);
    if (parser_accept(parser, TOKEN_STEP))
        stmt->step = parse_expression(parser);
}

/* "FOR" (name "=" expression "TO" expression ["STEP" expression] | "EACH" name "IN" expression)
 * statements "NEXT" [name] */
Stmt *parse_for(Parser *parser) {
    Stmt *stmt = stmt_new(parser, STMT_FOR);
    const Token *opener = parser_advance(parser);
    parse_for_header(parser, stmt);
    if (!parse_loop_body(parser, stmt, opener, TOKEN_NEXT))
        return stmt;
    const Name *counter = &stmt->variable->name;
    const Token *name = parser->token;
    if (parser_accept(parser, TOKEN_NAME) && name->word != counter->word && *counter->text)
        parser_complain(parser, name->span, "the FOR on line %u counts with '%s', so write NEXT %s",
                        opener->span.line, counter->text, counter->text);
    if (parser_at(parser, TOKEN_COMMA) && parser->block)
        block_excuse(parser, name - 1);
    parser_end_statement(parser);
    return stmt;
}

/* "WHILE" expression statements "WEND" */
Stmt *parse_while(Parser *parser) {
    Stmt *stmt = stmt_new(parser, STMT_LOOP);
    const Token *opener = parser_advance(parser);
    stmt->before = parse_expression(parser);
    if (parse_loop_body(parser, stmt, opener, TOKEN_WEND))
        parser_end_statement(parser);
    return stmt;
}

/* [("WHILE" | "UNTIL") expression] */
static Expr *parse_loop_condition(Parser *parser) {
    if (parser_accept(parser, TOKEN_WHILE))
        return parse_expression(parser);
    if (!parser_accept(parser, TOKEN_UNTIL))
        return NULL;
    Expr *until = parse_expression(parser), *opposite = expr_new(parser, EXPR_UNARY, until->span);
    opposite->op = OPERATOR_NOT;
    opposite->left = until;
    opposite->height += until->height;
    return opposite;
}

/* "DO" condition statements "LOOP" condition */
Stmt *parse_do(Parser *parser) {
    Stmt *stmt = stmt_new(parser, STMT_LOOP);
    const Token *opener = parser_advance(parser);
    stmt->before = parse_loop_condition(parser);
    if (parse_loop_body(parser, stmt, opener, TOKEN_LOOP)) {
        stmt->after = parse_loop_condition(parser);
        parser_end_statement(parser);
    }
    return stmt;
}

/* "MEANWHILE" (statement | statements "END MEANWHILE") */
Stmt *parse_meanwhile(Parser *parser) {
    Stmt *stmt = stmt_new(parser, STMT_MEANWHILE);
    const Token *opener = parser_advance(parser);
    Routine *routine = stmt->routine =
        routine_new(parser, ROUTINE_MEANWHILE, (Name){"MEANWHILE", NULL, opener->span});
    Block block = {.outer = parser->block, .opener = opener, .closer = TOKEN_END_MEANWHILE};
    if (parser_at_statement_end(parser, parser->token)) {
        block_open(parser, &block, opener, TOKEN_END_MEANWHILE);
        routine->body = parse_statements(parser);
        close_block(parser, &block);
    } else {
        parser->block = &block;
        mend_statement(parser);
        routine->body = parse_statement(parser);
        parser->block = block.outer;
    }
    routine_finish(parser, routine, opener);
    return stmt;
}
