/* What a script is made of: variables, routines, handlers, states, records and USEs. */
#include "noggin/compiler/syntax/parser.h"

#include "common/text.h"

Variable *variable_new(Parser *parser, VariableRole role, Name name) {
    Variable *variable = NEW(parser->compilation, Variable);
    *variable = (Variable){.name = name, .role = role, .script = parser->script};
    return variable;
}

Routine *routine_new(Parser *parser, RoutineKind kind, Name name) {
    Tree *tree = &parser->compilation->tree;
    Routine *routine = NEW(parser->compilation, Routine);
    *routine = (Routine){.kind = kind,
                         .name = name,
                         .script = parser->script,
                         .index = (uint32_t)tree->routines.count};
    PUSH(parser->compilation, &tree->routines, routine);
    return routine;
}

void routine_finish(Parser *parser, Routine *routine, const Token *opener) {
    routine->span = parser_span_from(parser, opener);
    routine->last_line = parser->token[parser->token > opener ? -1 : 0].span.line;
}

static void complain_of_place(Parser *parser, const Token *word) {
    const char *inside = parser->block ? token_spelling(parser->block->opener->kind) : "IF";
    parser_complain(parser, word->span, "%s cannot be inside %s. Move it out, to the top level",
                    token_spelling(word->kind), inside);
}

/* ["AS" type] ["=" expression] */
static void parse_type_and_value(Parser *parser, Variable *variable) {
    if (parser_accept(parser, TOKEN_AS)) {
        if (parser_at(parser, TOKEN_NEW))
            parser_fail(parser, parser->token->span, "write '= NEW' instead of AS NEW");
        variable->written_type = parse_type(parser);
    }
    if (parser_accept(parser, TOKEN_EQUAL))
        variable->value = parse_expression(parser);
}

static void check_variable_is_whole(Parser *parser, const Variable *variable, const char *word) {
    const Token *token = parser->token;
    const char *name = variable->name.text;
    if (token->kind == TOKEN_COMMA && token[1].kind != TOKEN_NUMBER)
        parser_fail(parser, token->span, "each variable needs a %s of its own", word);
    else if (variable->value || (variable->written_type && variable->role != ROLE_CONST))
        return;
    else if (token_opens_bracket(token->kind))
        parser_fail(parser, token->span,
                    "a list needs no size. Write %s %s AS LIST OF NUMBER, or %s %s = Fill(10, 0)",
                    word, name, word, name);
    else if (token->kind == TOKEN_NAME || token->kind == TOKEN_MINUS)
        parser_fail(parser, token->span,
                    "a name cannot have a space or a '-' in it, and its value comes after '='");
    else if (variable->role == ROLE_CONST)
        parser_fail(parser, variable->name.span, "a CONST needs a value: CONST %s = 10", name);
    else
        parser_fail(parser, variable->name.span,
                    "'%s' needs a first value or a type: %s %s = 0, or %s %s AS NUMBER", name, word,
                    name, word, name);
}

/* ("DIM" | "CONST" | "PROPERTY" | "SAVED") name ["AS" type] ["=" expression] */
Stmt *parse_variable(Parser *parser) {
    Stmt *stmt = stmt_new(parser, STMT_DECLARE);
    const Token *word = parser_advance(parser);
    VariableRole role = word->kind == TOKEN_DIM     ? ROLE_DIM
                        : word->kind == TOKEN_CONST ? ROLE_CONST
                        : word->kind == TOKEN_SAVED ? ROLE_SAVED
                                                    : ROLE_PROPERTY;
    bool is_nested = parser->block || parser->is_on_one_line;
    bool must_be_top = role == ROLE_SAVED || role == ROLE_PROPERTY ||
                       (parser->block && parser->block->closer == TOKEN_END_STATE);
    if (is_nested && must_be_top)
        complain_of_place(parser, word);
    if (role >= ROLE_PROPERTY && parser_at(parser, TOKEN_DIM))
        parser_complain(parser, parser_advance(parser)->span,
                        "%s makes the variable by itself, so take out DIM",
                        token_spelling(word->kind));
    Variable *variable = variable_new(parser, role, parser_name(parser, "a name for the variable"));
    parse_type_and_value(parser, variable);
    check_variable_is_whole(parser, variable, token_spelling(word->kind));
    if (!is_nested || must_be_top) {
        variable->home = VARIABLE_TOP;
        variable->index = (uint32_t)parser->script->variables.count;
        PUSH(parser->compilation, &parser->script->variables, variable);
    }
    stmt->variable = variable;
    stmt->span = parser_span_from(parser, word);
    parser_end_statement(parser);
    return stmt;
}

/* name ["AS" type] ["=" expression] */
static void parse_parameter(Parser *parser, Routine *routine) {
    if (parser_at(parser, TOKEN_NAME) && parser->token[1].kind == TOKEN_NAME)
        parser_fail(parser, parser->token->span,
                    "write each parameter as just a name and its type: height AS NUMBER");
    Variable *parameter =
        variable_new(parser, ROLE_PARAMETER, parser_name(parser, "a name for the parameter"));
    parse_type_and_value(parser, parameter);
    if (routine->kind != ROUTINE_HANDLER && !parameter->written_type && !parameter->value)
        parser_fail(parser, parameter->name.span, "the parameter '%s' needs a type: %s AS NUMBER",
                    parameter->name.text, parameter->name.text);
    PUSH(parser->compilation, &routine->parameters, parameter);
}

/* ["(" [parameter {"," parameter}] ")"] */
static void parse_parameters(Parser *parser, Routine *routine) {
    Token *open = parser->token;
    if (parser_at(parser, TOKEN_NAME) && routine->kind != ROUTINE_HANDLER)
        parser_fail(
            parser, open->span,
            "a name has no spaces, and parameters go in brackets: SUB Hop(height AS NUMBER)");
    if (!parser_accept(parser, TOKEN_OPEN_ROUND))
        return;
    open->part = PART_TIGHT;
    if (!parser_at(parser, TOKEN_CLOSE_ROUND)) {
        do
            parse_parameter(parser, routine);
        while (parser_accept(parser, TOKEN_COMMA));
    }
    if (token_ends_line(parser->token->kind))
        parser_fail(parser, open->span, "this '(' is never closed. Add a ')'");
    parser_expect(parser, TOKEN_CLOSE_ROUND, "Put a comma between parameters");
}

static void parse_body(Parser *parser, Routine *routine, const Token *opener, TokenKind closer) {
    Block block;
    block_open(parser, &block, opener, closer);
    routine->has_broken_header = block.is_broken;
    size_t errors = parser->script->unit->error_count;
    routine->body = parse_statements(parser);
    if (block_close(parser, &block))
        parser_end_statement(parser);
    routine->has_broken_body = parser->script->unit->error_count > errors;
    routine_finish(parser, routine, opener);
}

/* "SUB" name parameters statements "END SUB"
 * | "FUNCTION" name parameters "AS" type statements "END FUNCTION" */
static void parse_routine(Parser *parser, const Token *opener) {
    bool is_function = opener->kind == TOKEN_FUNCTION;
    Routine *routine = routine_new(parser, is_function ? ROUTINE_FUNCTION : ROUTINE_SUB,
                                   parser_name(parser, "a name"));
    PUSH(parser->compilation, &parser->script->routines, routine);
    parse_parameters(parser, routine);
    if (is_function && parser_accept(parser, TOKEN_AS))
        routine->written_result = parse_type(parser);
    else if (is_function)
        parser_fail(parser, routine->name.span,
                    "say what this FUNCTION gives by ending the line with a type, such as AS "
                    "NUMBER. If it gives nothing, make it a SUB");
    else if (parser_at(parser, TOKEN_AS))
        parser_fail(parser, parser->token->span,
                    "a SUB gives no value. To give one, make it a FUNCTION");
    parse_body(parser, routine, opener, is_function ? TOKEN_END_FUNCTION : TOKEN_END_SUB);
}

static bool at_header_end(const Parser *parser) {
    const Token *token = parser->token;
    return parser_at_statement_end(parser, token) ||
           (token->kind == TOKEN_NAME && text_has_word("RESTART QUEUE", token->word->text) &&
            parser_at_statement_end(parser, token + 1));
}

/* "ON" name [expression | parameters] ["RESTART" | "QUEUE"] statements "END ON" */
static void parse_handler(Parser *parser, const Token *opener) {
    Routine *handler = routine_new(parser, ROUTINE_HANDLER,
                                   parser_name(parser, "an event, such as Click or Start,"));
    PUSH(parser->compilation, &parser->script->handlers, handler);
    handler->state = parser->state;
    handler->event = event_find(handler->name.text);
    bool is_known = handler->event < EVENT_COUNT;
    bool has_filter = is_known && object_events[handler->event].header == HEADER_FILTER;
    const Token *token = parser->token;
    if (parser_at(parser, TOKEN_DOT))
        parser_fail(parser, span_join(handler->name.span, token[1].span),
                    "a script hears only its own object's events, as in ON Click. To wait for a "
                    "press on another, write WaitForClick [thing]");
    else if (!has_filter && parser_at(parser, TOKEN_OPEN_ROUND) && token[1].kind == TOKEN_STRING)
        handler->filter = parse_expression(parser);
    if (!has_filter)
        parse_parameters(parser, handler);
    if (!parser->failed && !at_header_end(parser))
        handler->filter = parse_expression(parser);
    handler->busy = parser_accept_word(parser, "RESTART") ? BUSY_RESTART
                    : parser_accept_word(parser, "QUEUE") || handler->event == EVENT_MESSAGE
                        ? BUSY_QUEUE
                        : BUSY_IGNORE;
    parse_body(parser, handler, opener, TOKEN_END_ON);
}

/* "STATE" name {handler} "END STATE" */
static void parse_state(Parser *parser, const Token *opener) {
    State *state = NEW(parser->compilation, State), *outer = parser->state;
    state->name = parser_name(parser, "a name for the state");
    state->index = (uint32_t)parser->script->states.count;
    PUSH(parser->compilation, &parser->script->states, state);
    Block block;
    block_open(parser, &block, opener, TOKEN_END_STATE);
    parser->state = state;
    const Stmt *stray = parse_statements(parser);
    parser->state = outer;
    while (stray && stray->kind == STMT_DECLARE)
        stray = stray->next;
    if (block_close(parser, &block)) {
        if (stray)
            parser_complain(parser, stray->span,
                            "a STATE holds only handlers. Put this between ON Start and END ON");
        parser_end_statement(parser);
    }
    state->span = parser_span_from(parser, opener);
}

/* name "AS" type */
static void parse_member(Parser *parser, Record *record) {
    parser_begin_statement(parser);
    if (parser_at(parser, TOKEN_DIM))
        parser_complain(parser, parser_advance(parser)->span,
                        "inside a TYPE, take out DIM: write just a name, AS and a type");
    Variable *member = variable_new(parser, ROLE_MEMBER, parser_name(parser, "a member's name"));
    member->home = VARIABLE_MEMBER;
    member->index = (uint32_t)record->members.count;
    PUSH(parser->compilation, &record->members, member);
    parser_expect(parser, TOKEN_AS, "Each line of a TYPE is like this: size AS NUMBER");
    member->written_type = parse_type(parser);
    if (parser_at(parser, TOKEN_EQUAL))
        parser_fail(parser, parser->token->span,
                    "a member cannot have a first value. Set it after NEW %s", record->name.text);
    parser_end_statement(parser);
}

static bool has_end_type(const Token *token) {
    while (token->kind != TOKEN_EOF && token->kind != TOKEN_END_TYPE &&
           !(token->starts_line && token_is_declaration(token->kind)))
        token++;
    return token->kind == TOKEN_END_TYPE;
}

/* "TYPE" name {member} "END TYPE" */
static void parse_record(Parser *parser, const Token *opener) {
    Record *record = NEW(parser->compilation, Record);
    record->name = parser_name(parser, "a name for the type");
    record->script = parser->script;
    PUSH(parser->compilation, &parser->script->records, record);
    Block block;
    block_open(parser, &block, opener, TOKEN_END_TYPE);
    bool is_closed = has_end_type(parser->token);
    while (block_has_more(parser) && (is_closed || parser->token[1].kind == TOKEN_AS))
        parse_member(parser, record);
    if (block_close(parser, &block))
        parser_end_statement(parser);
}

/* "USE" string */
static void parse_use(Parser *parser) {
    const Token *token = parser->token;
    if (parser_accept(parser, TOKEN_STRING)) {
        PUSH(parser->compilation, &parser->script->uses,
             (Use){.name = token->string, .span = token->span});
    } else {
        parser_fail_expecting(parser, "a library's name in quotes",
                              "Write it like this: USE \"rounds\"");
        parser->script->unit->is_incomplete = true;
    }
    parser_end_statement(parser);
}

void parse_declaration(Parser *parser) {
    if (!parser_enter(parser))
        return;
    parser_begin_statement(parser);
    const Token *opener = parser_advance(parser);
    Block *outer = parser->block;
    if (outer && !outer->is_broken &&
        (opener->kind != TOKEN_ON || outer->closer != TOKEN_END_STATE))
        complain_of_place(parser, opener);
    switch (opener->kind) {
    case TOKEN_ON: parse_handler(parser, opener); break;
    case TOKEN_STATE: parse_state(parser, opener); break;
    case TOKEN_TYPE: parse_record(parser, opener); break;
    case TOKEN_USE: parse_use(parser); break;
    default: parse_routine(parser, opener); break;
    }
    parser->statement_nesting--;
}

void parse_script(Compilation *compilation, Script *script) {
    Token *first = script->unit->tokens.items;
    Parser parser = {.compilation = compilation, .script = script, .token = first};
    script->top = routine_new(&parser, ROUTINE_TOP, (Name){"top level", NULL, first->span});
    script->top->body = parse_statements(&parser);
    routine_finish(&parser, script->top, first);
}
