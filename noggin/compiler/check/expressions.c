/* The types of expressions, but for names and calls. */
#include "noggin/compiler/check/checker.h"

static const char *sign_of(Operator op) {
    static const char *const signs[] = {[OPERATOR_NEGATE] = "-",   [OPERATOR_NOT] = "NOT",
                                        [OPERATOR_POWER] = "^",    [OPERATOR_MULTIPLY] = "*",
                                        [OPERATOR_DIVIDE] = "/",   [OPERATOR_WHOLE_DIVIDE] = "\\",
                                        [OPERATOR_MOD] = "MOD",    [OPERATOR_ADD] = "+",
                                        [OPERATOR_SUBTRACT] = "-", [OPERATOR_JOIN] = "&",
                                        [OPERATOR_EQUAL] = "=",    [OPERATOR_NOT_EQUAL] = "<>",
                                        [OPERATOR_LESS] = "<",     [OPERATOR_LESS_EQUAL] = "<=",
                                        [OPERATOR_GREATER] = ">",  [OPERATOR_GREATER_EQUAL] = ">=",
                                        [OPERATOR_AND] = "AND",    [OPERATOR_OR] = "OR"};
    return signs[op];
}

static bool is_comparison(const Expr *expr) {
    return expr->kind == EXPR_BINARY && !expr->is_bracketed && expr->op >= OPERATOR_EQUAL &&
           expr->op <= OPERATOR_GREATER_EQUAL;
}

static Type *check_arithmetic(Checker *checker, Operator op, const Expr *left, const Expr *right,
                              Span span) {
    if (left->type == checker->number && right->type == checker->number)
        return checker->number;
    bool has_text = left->type == checker->string || right->type == checker->string;
    const char *advice = !has_text            ? ""
                         : op == OPERATOR_ADD ? ". To join texts, use '&'"
                                              : ". Val(text) reads a number from text";
    if (op == OPERATOR_ADD && left->type->kind == TYPE_LIST)
        advice = ". To add to a list, write Append list, item";
    check_error(checker, span, "'%s' needs a NUMBER on each side, but has %s and %s%s", sign_of(op),
                type_phrase(checker, left->type), type_phrase(checker, right->type), advice);
    return checker->error;
}

static void check_joinable(Checker *checker, const Expr *side) {
    const Type *type = side->type;
    if (type->kind != TYPE_NUMBER && type->kind != TYPE_BOOLEAN && type->kind != TYPE_STRING)
        check_error(checker, side->span,
                    "'&' joins a STRING, a NUMBER or a BOOLEAN, but this is %s%s",
                    type_phrase(checker, type),
                    type->kind == TYPE_OBJECT ? ". For its name, add .name" : "");
}

static void report_incomparable(Checker *checker, const Expr *left, const Expr *right, Span span) {
    const char *advice = "";
    if (is_comparison(left))
        advice = ". Make one comparison at a time, with AND between: 1 < n AND n < 5";
    else if ((left->type == checker->string && right->type == checker->number) ||
             (left->type == checker->number && right->type == checker->string))
        advice = ". A number has no quotes, and Val(text) reads one from text";
    else if (left->type->kind == TYPE_OBJECT && right->type == checker->string)
        advice = ". Compare its name instead: thing.name = \"pond\"";
    else if (left->type->item && right->type == checker->nothing)
        advice = ". To ask whether it is empty, write Len(list) = 0";
    check_error(checker, span, "%s cannot be compared with %s%s", type_phrase(checker, left->type),
                type_phrase(checker, right->type), advice);
}

static void check_comparison(Checker *checker, Operator op, Expr *left, Expr *right, Span span) {
    Type *type = type_join(checker, left->type, right->type);
    type = type ? type_closed(checker, type) : NULL;
    if (!type || !conform(checker, left, type) || !conform(checker, right, type))
        report_incomparable(checker, left, right, span);
    else if (op > OPERATOR_NOT_EQUAL && type != checker->number && type != checker->string)
        check_error(checker, span, "'%s' compares two NUMBERs or two STRINGs, but this is %s",
                    sign_of(op), type_phrase(checker, type));
    else if (left->kind == EXPR_LIST || right->kind == EXPR_LIST)
        check_warning(checker, span,
                      "'%s' asks whether two lists are the very same one, and a new list never is. "
                      "Compare their lengths or their items",
                      sign_of(op));
}

static void check_test(Checker *checker, Operator op, Expr *side) {
    if (!conform(checker, side, checker->boolean))
        report_mismatch(checker, side, checker->boolean,
                        op == OPERATOR_NOT ? "a test" : "each side of %s", sign_of(op));
}

Type *check_operator(Checker *checker, Operator op, Expr *left, Expr *right, Span span) {
    if (op == OPERATOR_AND || op == OPERATOR_OR) {
        check_test(checker, op, left);
        check_test(checker, op, right);
        return checker->boolean;
    }
    if (left->type == checker->error || right->type == checker->error)
        return checker->error;
    warn_of_divisor(checker, op, right);
    if (op < OPERATOR_JOIN)
        return check_arithmetic(checker, op, left, right, span);
    if (op > OPERATOR_JOIN) {
        check_comparison(checker, op, left, right, span);
        return checker->boolean;
    }
    check_joinable(checker, left);
    check_joinable(checker, right);
    return checker->string;
}

static Type *check_unary(Checker *checker, Expr *expr) {
    if (expr->op == OPERATOR_NEGATE) {
        check_expr_as(checker, expr->left, checker->number, "what follows a minus sign");
        return expr->left->type == checker->number ? checker->number : checker->error;
    }
    check_expr(checker, expr->left);
    check_test(checker, expr->op, expr->left);
    return checker->boolean;
}

static Type *report_mixed_list(Checker *checker, const Expr *item, const Type *others) {
    check_error(checker, item->span,
                "a list's items must all have one type, but this is %s after %s",
                type_phrase(checker, item->type), type_phrase(checker, others));
    return checker->error;
}

static Type *check_list(Checker *checker, Expr *list) {
    Expr **items = list->arguments.items;
    if (list->arguments.count == 0)
        return checker->empty;
    Type *type = check_expr(checker, items[0]);
    for (size_t i = 1; i < list->arguments.count; i++) {
        Type *joined = type_join(checker, type, check_expr(checker, items[i]));
        type = joined ? joined : report_mixed_list(checker, items[i], type);
    }
    for (size_t i = 0; i < list->arguments.count; i++)
        if (!conform(checker, items[i], type))
            return report_mixed_list(checker, items[i], type);
    return type_list_of(checker, type, list->span);
}

static Type *check_index(Checker *checker, Expr *expr) {
    Type *type = check_expr_alone(checker, expr->left);
    Expr *index = expr->right;
    if (!type->item) {
        if (type != checker->error)
            check_error(checker, expr->left->span,
                        "square brackets pick from a LIST or a MAP, but this is %s%s",
                        type_phrase(checker, type),
                        type == checker->string ? ". For one letter, write Mid(text, position, 1)"
                                                : "");
        check_expr(checker, index);
        return checker->error;
    }
    if (type->kind == TYPE_MAP) {
        check_expr_as(checker, index, checker->string, "a map's key");
        return type->item;
    }
    check_expr_as(checker, index, checker->number, "a position in a list");
    warn_of_position(checker, index);
    return type->item;
}

static Type *check_new(Checker *checker, const Expr *expr) {
    Type *type = type_resolve(checker, expr->written_type);
    if (type->record || type->item || type == checker->error)
        return type;
    check_error(checker, expr->span, "NEW makes a record of a TYPE, but %s is not one%s",
                type->name,
                type->kind == TYPE_OBJECT ? ". For another object, use Clone or Spawn" : "");
    return checker->error;
}

static Type *check_type_test(Checker *checker, Expr *expr) {
    const TypeSyntax *written = expr->written_type;
    const char *word = expr->kind == EXPR_IS ? "IS" : "AS";
    check_expr(checker, expr->left);
    Type *type = type_resolve(checker, written);
    if (type->kind != TYPE_OBJECT && type != checker->error) {
        check_error(checker, written->name.span, "%s needs the name of a script after it, not %s%s",
                    word, type->name,
                    expr->kind == EXPR_AS ? ". Val(text) and Str(value) change a value's type"
                                          : "");
        type = checker->error;
    } else if (type != checker->error && !conform(checker, expr->left, checker->object)) {
        report_mismatch(checker, expr->left, checker->object, "what comes before %s", word);
    }
    expr->tested = type;
    if (expr->kind == EXPR_AS)
        return type;
    if (type == checker->object) {
        expr->kind = EXPR_BINARY;
        expr->op = OPERATOR_NOT_EQUAL;
        expr->right = NEW(checker->compilation, Expr);
        *expr->right = (Expr){.kind = EXPR_NOTHING, .type = type, .span = expr->span, .height = 1};
    }
    return checker->boolean;
}

static Type *check_me(Checker *checker, const Expr *expr) {
    const Script *script = checker->at.script;
    if (!script->is_library)
        return script->type;
    check_error(checker, expr->span,
                "a library has no ME, and this is one because %s USEs it. Pass the object as a "
                "parameter instead",
                script->unit->user->short_path);
    return checker->error;
}

static Type *type_of(Checker *checker, Expr *expr) {
    switch (expr->kind) {
    case EXPR_NUMBER: return checker->number;
    case EXPR_BOOLEAN: return checker->boolean;
    case EXPR_STRING: return checker->string;
    case EXPR_NOTHING: return checker->nothing;
    case EXPR_ME: return check_me(checker, expr);
    case EXPR_LIST: return check_list(checker, expr);
    case EXPR_NEW: return check_new(checker, expr);
    case EXPR_INDEX: return check_index(checker, expr);
    case EXPR_UNARY: return check_unary(checker, expr);
    case EXPR_BINARY:
        check_expr(checker, expr->left);
        check_expr(checker, expr->right);
        return check_operator(checker, expr->op, expr->left, expr->right, expr->span);
    case EXPR_IS:
    case EXPR_AS: return check_type_test(checker, expr);
    case EXPR_NAME: return check_name(checker, expr, USAGE_VALUE);
    default: return checker->error;
    }
}

Type *check_expr(Checker *checker, Expr *expr) {
    checker->expr_depth++;
    expr->type = type_of(checker, expr);
    checker->expr_depth--;
    return expr->type;
}

void check_expr_as(Checker *checker, Expr *expr, Type *wanted, const char *what) {
    check_expr(checker, expr);
    if (!conform(checker, expr, wanted))
        report_mismatch(checker, expr, wanted, "%s", what);
}

Type *check_expr_alone(Checker *checker, Expr *expr) {
    if (type_is_open(check_expr(checker, expr)))
        conform(checker, expr, type_closed(checker, expr->type));
    return expr->type;
}
