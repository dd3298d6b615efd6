/* Statements. Each function here says whether the statement after may be reached. */
#include "noggin/compiler/check/checker.h"

static bool check_statements(Checker *checker, Stmt *first);

static bool check_block(Checker *checker, Stmt *first) {
    size_t mark = scope_open(checker);
    bool goes_on = check_statements(checker, first);
    scope_close(checker, mark);
    return goes_on;
}

static void check_condition(Checker *checker, Expr *condition) {
    if (condition)
        check_expr_as(checker, condition, checker->boolean, "a test");
}

static void check_declaration(Checker *checker, Variable *variable) {
    if (variable->home == VARIABLE_LOCAL) {
        check_first_value(checker, variable);
        warn_of_hiding(checker, variable);
        declare_local(checker, variable);
    } else if (checker->at.declared <= variable->index) {
        checker->at.declared = variable->index + 1;
    }
}

static Type *check_target(Checker *checker, Expr *target) {
    if (target->kind == EXPR_NAME)
        return target->type = check_name(checker, target, USAGE_TARGET);
    if (check_expr(checker, target) != checker->error && target->kind != EXPR_INDEX) {
        check_error(checker, target->span,
                    "this cannot be set. A variable goes on the left of '='");
        target->type = checker->error;
    }
    return target->type;
}

static void check_assignment(Checker *checker, const Stmt *stmt) {
    Expr *target = stmt->target, *value = stmt->value;
    Type *type = check_target(checker, target);
    check_expr(checker, value);
    if (stmt->op == OPERATOR_JOIN && !conform(checker, target, checker->string))
        report_mismatch(checker, target, checker->string, "what '&=' adds to");
    else if (stmt->op)
        check_operator(checker, stmt->op, target, value, stmt->span);
    else if (conform(checker, value, type))
        warn_of_setting(checker, target, value);
    else if (target->kind == EXPR_FIELD && object_fields[target->field].access == ACCESS_COLOUR)
        check_error(checker, value->span,
                    "a colour is a NUMBER, made from its red, green and blue: Rgb(255, 128, 0)");
    else
        report_mismatch(checker, value, type, "'%.*s'", QUOTE(checker->at.script, target->span));
    AssetKind asset = target->kind == EXPR_FIELD ? object_fields[target->field].names : ASSET_NONE;
    if (asset && !stmt->op && !(value->kind == EXPR_STRING && !*value->string))
        check_literals(checker, value, (Place){.kind = PLACE_ASSET, .asset = asset},
                       target->left->kind == EXPR_ME);
}

static void check_call(Checker *checker, Expr *call) {
    if (call->kind != EXPR_NAME) {
        check_expr(checker, call);
        return;
    }
    call->type = check_name(checker, call, USAGE_STATEMENT);
    if (call->kind != EXPR_CORE)
        return;
    if (type_is_open(call->type))
        conform(checker, call, type_closed(checker, call->type));
    if (call->type != checker->none)
        check_warning(
            checker, call->span,
            "%s changes nothing: it gives a value, which is not used. Keep that in a variable",
            core_builtins[call->core].name);
    else if (call->core == CORE_print && !call->is_called &&
             is_followed_by_single_quotes(checker, call))
        check_warning(checker, call->span,
                      "this prints an empty line, since ' starts a comment. Text goes between "
                      "double quotes");
}

static void check_case_value(Checker *checker, Expr *value, Type *type, bool is_range) {
    check_expr_as(checker, value, type->script ? checker->object : type,
                  "each CASE of this SELECT");
    if (is_range && type != checker->number && type != checker->string && type != checker->error)
        check_error(checker, value->span, "TO needs NUMBERs or STRINGs, but this SELECT is of %s",
                    type_phrase(checker, type));
}

/* IF and SELECT. */
static bool check_choice(Checker *checker, const Stmt *stmt) {
    Type *type = stmt->value ? check_expr_alone(checker, stmt->value) : checker->error;
    bool goes_on = false;
    for (const Arm *arm = stmt->arms; arm; arm = arm->next) {
        check_condition(checker, arm->condition);
        for (size_t i = 0; i < arm->tests.count; i++) {
            CaseTest test = arm->tests.items[i];
            check_case_value(checker, test.low, type, false);
            if (test.high)
                check_case_value(checker, test.high, type, true);
        }
        goes_on |= check_block(checker, arm->body);
    }
    warn_of_cases(checker, stmt);
    return check_block(checker, stmt->otherwise) || goes_on;
}

static Type *check_range(Checker *checker, const Stmt *loop) {
    Expr *first = loop->value, *last = loop->limit;
    check_expr_as(checker, first, checker->number, "the start of a FOR");
    check_expr_as(checker, last, checker->number, "the end of a FOR");
    if (loop->step)
        check_expr_as(checker, loop->step, checker->number, "a STEP");
    warn_of_range(checker, loop);
    return checker->number;
}

static Type *check_collection(Checker *checker, Expr *collection) {
    const Type *type = check_expr_alone(checker, collection);
    if (type->item)
        return type->kind == TYPE_MAP ? checker->string : type->item;
    if (type != checker->error)
        check_error(checker, collection->span,
                    "FOR EACH goes through a LIST or a MAP, but this is %s. To count, write FOR i "
                    "= 1 TO %s",
                    type_phrase(checker, type), type == checker->string ? "Len(text)" : "10");
    return checker->error;
}

static void check_for(Checker *checker, const Stmt *loop) {
    loop->variable->type = loop->kind == STMT_FOR ? check_range(checker, loop)
                                                  : check_collection(checker, loop->value);
    size_t mark = scope_open(checker);
    declare_local(checker, loop->variable);
    check_statements(checker, loop->body);
    scope_close(checker, mark);
}

static bool always_holds(const Expr *condition) {
    if (!condition)
        return true;
    bool is_opposite = condition->kind == EXPR_UNARY;
    const Expr *value = is_opposite ? condition->left : condition;
    return value->kind == EXPR_BOOLEAN && value->boolean != is_opposite;
}

static bool check_loop(Checker *checker, const Stmt *loop) {
    check_condition(checker, loop->before);
    bool comes_round = check_block(checker, loop->body);
    check_condition(checker, loop->after);
    return loop->is_left || !always_holds(loop->before) ||
           (comes_round && !always_holds(loop->after));
}

static void check_return(Checker *checker, const Stmt *stmt) {
    const Routine *routine = checker->at.frame->routine;
    Expr *value = stmt->value;
    if (value)
        check_expr(checker, value);
    if (routine->result == checker->error)
        return;
    if (routine->kind == ROUTINE_FUNCTION && !value)
        check_error(checker, stmt->span, "%s gives %s, so RETURN needs one after it",
                    routine->name.text, type_phrase(checker, routine->result));
    else if (routine->kind == ROUTINE_FUNCTION && !conform(checker, value, routine->result))
        report_mismatch(checker, value, routine->result, "the answer of %s", routine->name.text);
    else if (routine->kind != ROUTINE_FUNCTION && value)
        check_error(checker, value->span, "only a FUNCTION can RETURN a value%s",
                    routine->kind == ROUTINE_SUB ? ". Make this SUB one, or take the value out"
                                                 : "");
}

/* BECOME is sure to end the task only in a state's own handler. */
static bool check_become(Checker *checker, Stmt *stmt) {
    const Script *script = checker->at.script;
    if (script->is_library) {
        check_error(checker, stmt->span,
                    "a library has no states, and this is one because %s USEs it",
                    script->unit->user->short_path);
        return true;
    }
    Place place = {.kind = PLACE_STATE};
    stmt->state = look_up(checker, place, stmt->state_name).state;
    const Frame *frame = checker->at.frame;
    while (frame->outer)
        frame = frame->outer;
    if (!stmt->state)
        report_unknown(checker, place, stmt->state_name);
    else if (frame->routine->state)
        PUSH(checker->compilation, &frame->routine->state->leads_to, stmt->state);
    else
        stmt->state->is_entered = true;
    return !frame->routine->state;
}

static bool check_statement(Checker *checker, Stmt *stmt) {
    switch (stmt->kind) {
    case STMT_DECLARE: check_declaration(checker, stmt->variable); return true;
    case STMT_ASSIGN: check_assignment(checker, stmt); return true;
    case STMT_CALL: check_call(checker, stmt->value); return true;
    case STMT_IF:
    case STMT_SELECT: return check_choice(checker, stmt);
    case STMT_FOR:
    case STMT_FOR_EACH: check_for(checker, stmt); return true;
    case STMT_LOOP: return check_loop(checker, stmt);
    case STMT_RETURN: check_return(checker, stmt); return false;
    case STMT_WAIT:
        if (check_expr(checker, stmt->value) == checker->boolean)
            check_error(checker, stmt->value->span,
                        "WAIT needs a NUMBER of seconds, but this is a BOOLEAN. Write WAIT UNTIL");
        else if (!conform(checker, stmt->value, checker->number))
            report_mismatch(checker, stmt->value, checker->number, "the seconds of a WAIT");
        return true;
    case STMT_WAIT_UNTIL: check_condition(checker, stmt->value); return true;
    case STMT_MEANWHILE: check_body(checker, stmt->routine, stmt); return true;
    case STMT_BECOME: return check_become(checker, stmt);
    default: return stmt->kind != STMT_EXIT;
    }
}

static void warn_of_unreachable(Checker *checker, const Stmt *stmt, const Stmt *last) {
    const char *cause = last->kind == STMT_RETURN   ? "RETURN has left"
                        : last->kind == STMT_EXIT   ? "EXIT has left the loop"
                        : last->kind == STMT_BECOME ? "BECOME ends this task"
                        : last->kind == STMT_LOOP   ? "nothing gets past the loop"
                                                    : "every choice leaves";
    if (checker->at.script->unit->error_count == 0)
        check_warning(checker, stmt->span, "this line is never reached, since %s on line %u", cause,
                      last->span.line);
}

static bool check_statements(Checker *checker, Stmt *first) {
    bool goes_on = true;
    for (Stmt *stmt = first; stmt; stmt = stmt->next) {
        if (check_statement(checker, stmt) || !goes_on)
            continue;
        goes_on = false;
        if (stmt->next)
            warn_of_unreachable(checker, stmt->next, stmt);
    }
    return goes_on;
}

/* A MEANWHILE's parameters are known only at its end, and must come first. */
static void number_locals(Checker *checker, Routine *routine) {
    if (routine->kind == ROUTINE_MEANWHILE && routine->parameters.count) {
        Variables own = routine->locals;
        routine->locals = (Variables){0};
        for (size_t i = 0; i < routine->parameters.count; i++)
            PUSH(checker->compilation, &routine->locals, routine->parameters.items[i]);
        for (size_t i = 0; i < own.count; i++)
            PUSH(checker->compilation, &routine->locals, own.items[i]);
    }
    for (size_t i = 0; i < routine->locals.count; i++)
        routine->locals.items[i]->index = (uint32_t)i;
}

void check_body(Checker *checker, Routine *routine, Stmt *meanwhile) {
    Frame *outer = checker->at.frame;
    Frame frame = {.outer = meanwhile ? outer : NULL, .routine = routine, .meanwhile = meanwhile};
    checker->at.frame = &frame;
    if (!routine->result)
        routine->result = checker->none;
    size_t mark = scope_open(checker);
    for (size_t i = 0; i < routine->parameters.count; i++)
        declare_local(checker, routine->parameters.items[i]);
    if (check_statements(checker, routine->body) && routine->kind == ROUTINE_FUNCTION &&
        !routine->has_broken_header && !routine->has_broken_body)
        check_error(checker, routine->name.span,
                    "%s can reach its END FUNCTION without an answer. Every way through it must "
                    "RETURN a value",
                    routine->name.text);
    scope_close(checker, mark);
    number_locals(checker, routine);
    checker->at.frame = outer;
}
