/* Turns a name, with whatever is before and after it, into a variable, a field or a call. */
#include "noggin/compiler/check/checker.h"

static void check_arguments(Checker *checker, const Expr *expr) {
    for (size_t i = 0; i < expr->arguments.count; i++)
        check_expr(checker, expr->arguments.items[i]);
}

/* `Make score = 0` reads as a call, but was meant to declare `score`. */
static void excuse_declared_name(Checker *checker, const Expr *call) {
    const Expr *first = call->arguments.count ? call->arguments.items[0] : NULL;
    if (!first || first->kind != EXPR_BINARY || first->op != OPERATOR_EQUAL ||
        first->left->kind != EXPR_NAME)
        return;
    Word *word = first->left->name->word;
    table_set(&checker->at.script->unit->excused, &checker->compilation->arena, word, word);
}

static Type *give_up(Checker *checker, Expr *expr) {
    expr->kind = EXPR_ERROR;
    check_arguments(checker, expr);
    return checker->error;
}

/* Whether a variable or a field is used as one may be. */
static bool is_used_as_data(Checker *checker, const Expr *expr, const Symbol *symbol, Usage usage) {
    const Name *name = expr->name;
    const Type *type = symbol->kind == SYMBOL_VARIABLE ? symbol->variable->type : checker->none;
    const char *what = symbol->kind == SYMBOL_FIELD ? "field" : "variable";
    if (!expr->is_called && usage != USAGE_STATEMENT)
        return true;
    if (type == checker->error)
        return false;
    if (expr->is_called && (expr->left ? name->word->methods : name->word->builtins))
        check_error(
            checker, name->span,
            "the variable '%s' on line %u hides the built-in of that name. Rename the variable",
            symbol->name, symbol->span.line);
    else if (expr->arguments.count && type->item && expr->arguments.items[0]->kind != EXPR_LIST)
        check_error(checker, expr->span,
                    "'%s' is %s, so pick from it with square brackets: %s[...]", name->text,
                    type_phrase(checker, type), name->text);
    else if (usage == USAGE_STATEMENT)
        check_error(checker, name->span,
                    "'%s' is a %s, not a SUB. To set it, write %.*s = and a value", name->text,
                    what,
                    QUOTE(checker->at.script,
                          span_join(expr->left ? expr->left->span : name->span, name->span)));
    else
        check_error(checker, expr->span, "'%s' is a %s, not a FUNCTION, so it takes no brackets",
                    name->text, what);
    return false;
}

static void become_literal(Checker *checker, Expr *expr, const Expr *literal) {
    Span span = expr->span;
    *expr = *literal;
    expr->span = span;
    if (expr->kind == EXPR_STRING)
        PUSH(checker->compilation, &checker->at.script->unit->literals, expr);
}

static Type *use_variable(Checker *checker, Expr *expr, Symbol symbol, Usage usage) {
    Variable *variable = symbol.variable;
    if (variable->home == VARIABLE_TOP && (!variable->type || variable->role == ROLE_CONST))
        resolve_outer_variable(checker, variable);
    if (!is_used_as_data(checker, expr, &symbol, usage))
        return give_up(checker, expr);
    if (usage == USAGE_TARGET && variable->role == ROLE_CONST) {
        check_error(checker, expr->name->span,
                    "'%s' is a CONST, so it cannot change. To let it, make it with DIM on line %u",
                    symbol.name, symbol.span.line);
        return give_up(checker, expr);
    }
    if (!expr->left && variable->role == ROLE_CONST && variable->is_resolved && variable->value &&
        expr_is_literal(variable->value) && variable->value->type == variable->type) {
        variable->is_read = true;
        become_literal(checker, expr, variable->value);
        return variable->type;
    }
    if (variable->home == VARIABLE_LOCAL)
        variable = reach_local(checker, checker->at.frame, variable);
    *(usage == USAGE_TARGET ? &variable->is_assigned : &variable->is_read) = true;
    if (expr->left && expr->left->kind == EXPR_ME)
        expr->left = NULL;
    expr->kind = !expr->left                         ? EXPR_VARIABLE
                 : variable->home == VARIABLE_MEMBER ? EXPR_MEMBER
                                                     : EXPR_OBJECT_VARIABLE;
    expr->variable = variable;
    return variable->type;
}

static Type *use_field(Checker *checker, Expr *expr, Symbol symbol, Usage usage) {
    const Field *field = &object_fields[symbol.field];
    if (!is_used_as_data(checker, expr, &symbol, usage))
        return give_up(checker, expr);
    if (usage == USAGE_TARGET && field->access == ACCESS_READ_ONLY) {
        check_error(checker, expr->name->span, "an object's '%s' can be read, but not changed",
                    field->name);
        return give_up(checker, expr);
    }
    checker->at.script->unit->facts.sets_field[symbol.field] |= usage == USAGE_TARGET;
    expr->kind = EXPR_FIELD;
    expr->field = symbol.field;
    return type_of_shape(checker, shape_of_value(field->kind), NULL);
}

static Type *refuse_to_set(Checker *checker, Expr *expr, const Symbol *symbol) {
    const Frame *frame = checker->at.frame;
    const Name *name = expr->name;
    if (symbol->kind == SYMBOL_BUILTIN && !expr->left && field_find(name->text) < FIELD_COUNT)
        check_error(checker, name->span,
                    "there is no variable '%s'. For this object's, write ME.%s", name->text,
                    name->text);
    else if (symbol->kind == SYMBOL_BUILTIN)
        check_error(checker, name->span, "'%s' is a built-in, not a variable. %s", symbol->name,
                    symbol_is_sub(symbol)
                        ? "Write its values after it, with no '='"
                        : "To make a variable of that name, start the line with DIM");
    else if (symbol->routine == frame->routine && frame->routine->kind == ROUTINE_FUNCTION)
        check_error(checker, name->span, "to give a FUNCTION's answer, write RETURN and the value");
    else
        check_error(checker, name->span, "'%s' is a %s, not a variable, so it cannot be set",
                    symbol->name, symbol->routine->kind == ROUTINE_SUB ? "SUB" : "FUNCTION");
    frame->routine->has_broken_body = true;
    return give_up(checker, expr);
}

static Type *use_routine(Checker *checker, Expr *expr, Symbol symbol, Usage usage) {
    if (usage == USAGE_TARGET)
        return refuse_to_set(checker, expr, &symbol);
    if (usage == USAGE_VALUE && symbol_is_sub(&symbol)) {
        check_error(checker, expr->name->span, "'%s' does something but gives no value. %s",
                    symbol.name,
                    symbol.kind == SYMBOL_ROUTINE ? "For a value, make it a FUNCTION"
                                                  : "Put it on a line of its own");
        return give_up(checker, expr);
    }
    check_arguments(checker, expr);
    return symbol.kind == SYMBOL_ROUTINE ? check_routine_call(checker, expr, symbol.routine)
                                         : check_builtin_call(checker, expr, symbol.overloads);
}

/* Where the name is looked for, which what is before its dot decides. */
static Place place_of(Checker *checker, Expr *expr) {
    Expr *left = expr->left;
    if (!left)
        return (Place){.kind = PLACE_VALUE};
    const Script *library = left->kind == EXPR_NAME && !left->left && !left->is_called
                                ? look_up_library(checker, left->name)
                                : NULL;
    if (library) {
        expr->left = NULL;
        return (Place){.kind = PLACE_LIBRARY, .library = library};
    }
    const Type *owner = check_expr_alone(checker, left);
    return (Place){.kind = PLACE_MEMBER, .owner = owner, .is_me = left->kind == EXPR_ME};
}

Type *check_name(Checker *checker, Expr *expr, Usage usage) {
    Place place = place_of(checker, expr);
    place.usage = usage;
    if (place.owner == checker->error)
        return give_up(checker, expr);
    Symbol symbol = look_up(checker, place, expr->name);
    switch (symbol.kind) {
    case SYMBOL_VARIABLE: return use_variable(checker, expr, symbol, usage);
    case SYMBOL_FIELD: return use_field(checker, expr, symbol, usage);
    case SYMBOL_ROUTINE:
    case SYMBOL_BUILTIN: return use_routine(checker, expr, symbol, usage);
    default:
        report_unknown(checker, place, expr->name);
        if (usage == USAGE_STATEMENT)
            excuse_declared_name(checker, expr);
        return give_up(checker, expr);
    }
}
