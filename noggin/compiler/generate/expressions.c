#include "noggin/compiler/generate/generator.h"

bool constant_bits(Generator *g, const Expr *expr, uint64_t *bits) {
    double number = expr->number;
    if (expr->kind == EXPR_NUMBER || number_is_known(g, expr, &number))
        *bits = number_bits(number);
    else if (expr->kind == EXPR_STRING)
        *bits = names_text(g, expr->string);
    else if (expr->kind == EXPR_BOOLEAN || expr->kind == EXPR_NOTHING)
        *bits = expr->kind == EXPR_BOOLEAN && expr->boolean;
    else
        return false;
    return true;
}

Register generate_value(Generator *g, const Expr *expr) {
    uint64_t bits;
    if (constant_bits(g, expr, &bits))
        return register_of_constant(g, type_number(g, expr->type), bits);
    Register home = place_register(g, expr);
    if (home == NO_REGISTER) {
        home = register_take(g, type_number(g, expr->type));
        generate_into(g, expr, home);
    }
    return home;
}

static bool is_variable(const Generator *g, Register value) {
    return g->holds_variables && value < NOB_FIRST_VARIABLE + g->script->variables.count;
}

Register generate_steady(Generator *g, Register value, const Type *type) {
    if (!is_variable(g, value))
        return value;
    Register copy = register_take(g, type_number(g, type));
    emit_move(g, copy, value);
    return copy;
}

Register generate_before(Generator *g, const Expr *expr, const Expr *later) {
    Register value = generate_value(g, expr);
    bool may_change = later && is_variable(g, value) && effects_of_expr(g, later).has_effects;
    return may_change ? generate_steady(g, value, expr->type) : value;
}

/* How many come before the last that may change a variable. */
static size_t count_at_risk(Generator *g, const Exprs *exprs) {
    for (size_t i = exprs->count; g->holds_variables && i-- > 1;)
        if (effects_of_expr(g, exprs->items[i]).has_effects)
            return i;
    return 0;
}

Register *generate_values(Generator *g, const Exprs *exprs) {
    Register *values = ARENA_NEW(&g->arena, Register, exprs->count + 1);
    size_t at_risk = count_at_risk(g, exprs);
    for (size_t i = 0; i < exprs->count; i++) {
        values[i] = generate_value(g, exprs->items[i]);
        if (i < at_risk)
            values[i] = generate_steady(g, values[i], exprs->items[i]->type);
    }
    return values;
}

static void gather_pieces(Generator *g, const Expr *expr, Exprs *pieces) {
    if (expr->kind == EXPR_BINARY && expr->op == OPERATOR_JOIN) {
        gather_pieces(g, expr->left, pieces);
        gather_pieces(g, expr->right, pieces);
    } else if (g->optimise && expr->kind == EXPR_CORE && expr->core == CORE_str) {
        gather_pieces(g, expr->arguments.items[0], pieces);
    } else {
        (void)ARRAY_PUSH_IN(&g->arena, pieces, (Expr *)expr);
    }
}

static CodeWord generate_piece(Generator *g, const Expr *expr, bool must_last) {
    if (expr->kind == EXPR_STRING)
        return names_text(g, expr->string) << PIECE_SHIFT | PIECE_TEXT;
    Register value = generate_value(g, expr);
    return piece_of(must_last ? generate_steady(g, value, expr->type) : value, expr->type);
}

void generate_join(Generator *g, Register first, const Expr *expr, Register to) {
    Exprs pieces = {0};
    gather_pieces(g, expr, &pieces);
    CodeWord *words = ARENA_NEW(&g->arena, CodeWord, pieces.count + 1);
    uint32_t count = 0;
    if (first != NO_REGISTER)
        words[count++] = first << PIECE_SHIFT | PIECE_STRING;
    size_t at_risk = count_at_risk(g, &pieces);
    for (size_t i = 0; i < pieces.count; i++)
        words[count++] = generate_piece(g, pieces.items[i], i < at_risk);
    EMIT(g, OP_JOIN, to, count);
    emit_more(g, words, count);
}

void generate_default(Generator *g, const Type *type, Register to) {
    if (type->kind == TYPE_LIST)
        EMIT(g, OP_NEW_LIST, to, type_number(g, type->item), 0);
    else if (type->kind == TYPE_MAP)
        EMIT(g, OP_NEW_MAP, to, type_number(g, type->item));
    else
        emit_constant(g, to, type_number(g, type), 0);
}

static void generate_list(Generator *g, const Expr *list, Register to) {
    const Register *items = generate_values(g, &list->arguments);
    EMIT(g, OP_NEW_LIST, to, type_number(g, list->type->item), (CodeWord)list->arguments.count);
    emit_more(g, items, list->arguments.count);
}

static void generate_truth(Generator *g, const Expr *condition, Register to) {
    Label no = {0}, end = {0};
    generate_branch(g, condition, false, &no);
    emit_constant(g, to, KIND_BOOLEAN, true);
    emit_goto(g, &end);
    emit_label(g, &no);
    emit_constant(g, to, KIND_BOOLEAN, false);
    emit_label(g, &end);
}

static void generate_operation(Generator *g, const Expr *expr, Register to) {
    if (expr->type->kind == TYPE_BOOLEAN) {
        generate_truth(g, expr, to);
    } else if (expr->op == OPERATOR_JOIN) {
        generate_join(g, NO_REGISTER, expr, to);
    } else if (expr->kind == EXPR_BINARY) {
        generate_arithmetic(g, expr->op, expr->left, expr->right, to);
    } else {
        Register value = generate_value(g, expr->left);
        EMIT(g, OP_NEGATE, to, value);
    }
}

static void generate_narrowing(Generator *g, const Expr *expr, Register to) {
    Register object = generate_value(g, expr->left);
    if (expr->type->script)
        EMIT(g, OP_NARROW, to, object, expr->type->script->index);
    else
        emit_move(g, to, object);
}

static void generate_computed(Generator *g, const Expr *expr, Register to) {
    switch (expr->kind) {
    case EXPR_LIST: generate_list(g, expr, to); break;
    case EXPR_NEW:
        if (expr->type->kind == TYPE_RECORD)
            EMIT(g, OP_NEW_RECORD, to, type_number(g, expr->type));
        else
            generate_default(g, expr->type, to);
        break;
    case EXPR_UNARY:
    case EXPR_BINARY:
    case EXPR_IS: generate_operation(g, expr, to); break;
    case EXPR_AS: generate_narrowing(g, expr, to); break;
    case EXPR_CALL:
    case EXPR_CORE:
    case EXPR_STAGE: generate_call(g, expr, to); break;
    default: generate_read(g, expr, to);
    }
}

void generate_into(Generator *g, const Expr *expr, Register to) {
    size_t mark = g->taken.count;
    uint64_t bits;
    if (constant_bits(g, expr, &bits))
        emit_constant(g, to, type_number(g, expr->type), bits);
    else
        generate_computed(g, expr, to);
    registers_release(g, mark);
}
