/* Variables: their types, where they can be seen, and their copies in a MEANWHILE. */
#include "noggin/compiler/check/checker.h"

static Type *infer_type(Checker *checker, const Variable *variable) {
    bool is_whole = variable->script->unit->health[variable->name.span.line] != LINE_BROKEN;
    Type *type = variable->value && is_whole ? variable->value->type : checker->error;
    if (!type_is_open(type))
        return type;
    check_error(checker, variable->name.span,
                "I cannot tell what '%s' will hold. Add its type: %s AS %s", variable->name.text,
                variable->name.text, type_closed(checker, type)->name);
    return checker->error;
}

void check_first_value(Checker *checker, Variable *variable) {
    Expr *value = variable->value;
    if (variable->written_type && !variable->type)
        variable->type = type_resolve(checker, variable->written_type);
    if (value)
        check_expr(checker, value);
    if (!variable->type)
        variable->type = infer_type(checker, variable);
    else if (value && !conform(checker, value, variable->type))
        report_mismatch(checker, value, variable->type, "'%s'", variable->name.text);
    if (value && variable->role == ROLE_CONST)
        fold_constant(checker, value);
    if (value && variable->role == ROLE_PARAMETER && !expr_is_constant(value))
        check_error(checker, value->span,
                    "the value that a parameter has when it is left out must be fixed, such as 1, "
                    "\"duck\" or a CONST");
    variable->is_resolved = true;
}

void resolve_outer_variable(Checker *checker, Variable *variable) {
    if (variable->is_resolved)
        return;
    if (variable->is_resolving || checker->expr_depth > MAX_EXPR_HEIGHT) {
        if (!variable->type) {
            report_error(checker->compilation, variable->script, variable->name.span,
                         "I cannot tell what '%s' will hold, since its first value depends on %s. "
                         "Add AS and its type",
                         variable->name.text,
                         variable->is_resolving ? "itself" : "too many others");
            variable->type = checker->error;
        }
        return;
    }
    variable->is_resolving = true;
    Position outer = checker->at;
    Frame frame = {.routine = variable->script->top};
    checker->at = (Position){variable->script, &frame,
                             variable->home == VARIABLE_TOP ? variable->index : UINT32_MAX};
    check_first_value(checker, variable);
    checker->at = outer;
}

void declare_local(Checker *checker, Variable *variable) {
    Word *word = variable->name.word;
    const Variable *other = word->local;
    if (other && other->block_depth == checker->block_depth && *variable->name.text)
        check_error(checker, variable->name.span,
                    "there is already a '%s', on line %u. Choose another name%s", other->name.text,
                    other->name.span.line,
                    variable->role == ROLE_DIM ? ", or to change that one leave out DIM" : "");
    variable->routine = checker->at.frame->routine;
    variable->block_depth = checker->block_depth;
    variable->hidden = word->local;
    word->local = variable;
    PUSH(checker->compilation, &checker->locals, variable);
    PUSH(checker->compilation, &variable->routine->locals, variable);
    probe_name(checker, NULL, variable->name.span, symbol_of_variable(variable));
}

size_t scope_open(Checker *checker) {
    checker->block_depth++;
    return checker->locals.count;
}

void scope_close(Checker *checker, size_t mark) {
    checker->block_depth--;
    while (checker->locals.count > mark) {
        const Variable *variable = checker->locals.items[--checker->locals.count];
        variable->name.word->local = variable->hidden;
    }
}

Variable *reach_local(Checker *checker, Frame *frame, Variable *variable) {
    Variable *copy =
        variable->routine == frame->routine ? variable : table_get(&frame->copies, variable);
    if (copy)
        return copy;
    Compilation *compilation = checker->compilation;
    Variable *outer = reach_local(checker, frame->outer, variable);
    outer->is_read = true;
    copy = NEW(compilation, Variable);
    *copy = (Variable){.name = variable->name,
                       .role = ROLE_PARAMETER,
                       .type = variable->type,
                       .script = variable->script,
                       .routine = frame->routine};
    Expr *capture = NEW(compilation, Expr);
    *capture = (Expr){.kind = EXPR_VARIABLE,
                      .type = outer->type,
                      .span = frame->meanwhile->span,
                      .height = 1,
                      .variable = outer};
    PUSH(compilation, &frame->meanwhile->captures, capture);
    PUSH(compilation, &frame->routine->parameters, copy);
    table_set(&frame->copies, &compilation->arena, variable, copy);
    return copy;
}

/* Records may refer to one another in long chains and in circles, so this keeps a list of those
 * still to look at. A record is marked when it joins the list. */
static bool can_reach_object(Checker *checker, const Variable *variable) {
    ARRAY_OF(const Variable *) waiting = {0};
    ARRAY_OF(Record *) marked = {0};
    PUSH(checker->compilation, &waiting, variable);
    while (waiting.count) {
        const Type *type = waiting.items[--waiting.count]->type;
        while (type->item)
            type = type->item;
        if (type->kind == TYPE_OBJECT) {
            for (size_t i = 0; i < marked.count; i++)
                marked.items[i]->is_savable = false;
            return true;
        }
        if (!type->record || type->record->is_savable)
            continue;
        type->record->is_savable = true;
        PUSH(checker->compilation, &marked, type->record);
        for (size_t i = 0; i < type->record->members.count; i++)
            PUSH(checker->compilation, &waiting, type->record->members.items[i]);
    }
    return false;
}

void check_savable(Checker *checker, const Variable *variable) {
    if (checker->compilation->error_count < MAX_DIAGNOSTICS && can_reach_object(checker, variable))
        check_error(checker, variable->name.span,
                    "'%s' is %s, but a SAVED variable cannot hold objects: they are gone when the "
                    "scene ends. Save an object's name instead",
                    variable->name.text, type_phrase(checker, variable->type));
}
