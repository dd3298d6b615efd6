/* Conditions become jumps. In the table, each IF_ instruction is followed by its UNLESS_. */
#include "noggin/compiler/generate/generator.h"

static Opcode jump_when(Opcode op, bool when) {
    return op + !when;
}

/* a op b is b mirror(op) a. */
static Operator mirror(Operator op) {
    switch (op) {
    case OPERATOR_LESS: return OPERATOR_GREATER;
    case OPERATOR_LESS_EQUAL: return OPERATOR_GREATER_EQUAL;
    case OPERATOR_GREATER: return OPERATOR_LESS;
    case OPERATOR_GREATER_EQUAL: return OPERATOR_LESS_EQUAL;
    default: return op;
    }
}

static void emit_order(Generator *g, Operator op, const Type *type, Register left, Register right,
                       bool when, Label *target) {
    if (op == OPERATOR_GREATER || op == OPERATOR_GREATER_EQUAL)
        emit_order(g, mirror(op), type, right, left, when, target);
    else if (type->kind == TYPE_NUMBER)
        EMIT_JUMP(g, target, jump_when(op == OPERATOR_LESS ? OP_IF_LESS : OP_IF_LESS_EQUAL, when),
                  left, right);
    else if (op == OPERATOR_LESS)
        EMIT_JUMP(g, target, jump_when(OP_IF_TEXT_LESS, when), left, right);
    else
        EMIT_JUMP(g, target, jump_when(OP_IF_TEXT_LESS, !when), right, left);
}

static Opcode equality_of(const Type *type) {
    switch (type->kind) {
    case TYPE_NUMBER: return OP_IF_EQUAL;
    case TYPE_STRING: return OP_IF_TEXT_EQUAL;
    case TYPE_OBJECT: return OP_IF_SAME_OBJECT;
    default: return OP_IF_SAME;
    }
}

static bool compare_with_constant(Generator *g, Operator op, Register left, const Expr *right,
                                  bool when, Label *target) {
    static const Opcode opcodes[] = {[OPERATOR_EQUAL] = OP_IF_EQUAL_K,
                                     [OPERATOR_LESS] = OP_IF_LESS_K,
                                     [OPERATOR_LESS_EQUAL] = OP_IF_LESS_EQUAL_K,
                                     [OPERATOR_GREATER] = OP_IF_GREATER_K,
                                     [OPERATOR_GREATER_EQUAL] = OP_IF_GREATER_EQUAL_K};
    double k;
    if (number_is_known(g, right, &k))
        EMIT_JUMP(g, target, jump_when(opcodes[op], when), left, NUMBER(k));
    else if (op == OPERATOR_EQUAL && right->kind == EXPR_STRING)
        EMIT_JUMP(g, target, jump_when(OP_IF_TEXT_EQUAL_K, when), left,
                  names_text(g, right->string));
    else if (right->kind == EXPR_BOOLEAN)
        EMIT_JUMP(g, target, jump_when(OP_IF_TRUE, when == right->boolean), left);
    else if (right->kind == EXPR_NOTHING && right->type->kind == TYPE_RECORD)
        EMIT_JUMP(g, target, jump_when(OP_IF_NOTHING, when), left);
    else
        return false;
    return true;
}

void generate_comparison(Generator *g, Operator op, Register left, const Expr *right, bool when,
                         Label *target) {
    if (op == OPERATOR_NOT_EQUAL) {
        op = OPERATOR_EQUAL;
        when = !when;
    }
    if (g->optimise && compare_with_constant(g, op, left, right, when, target))
        return;
    size_t mark = g->taken.count;
    Register value = generate_value(g, right);
    if (op == OPERATOR_EQUAL)
        EMIT_JUMP(g, target, jump_when(equality_of(right->type), when), left, value);
    else
        emit_order(g, op, right->type, left, value, when, target);
    registers_release(g, mark);
}

static void branch_on_binary(Generator *g, const Expr *condition, bool when, Label *target) {
    const Expr *left = condition->left, *right = condition->right;
    uint64_t bits;
    if (condition->op == OPERATOR_AND || condition->op == OPERATOR_OR) {
        bool decisive = condition->op == OPERATOR_OR;
        Label decided = {0};
        generate_branch(g, left, decisive, when == decisive ? target : &decided);
        generate_branch(g, right, when, target);
        emit_label(g, &decided);
    } else if (g->optimise && constant_bits(g, left, &bits)) {
        generate_comparison(g, mirror(condition->op), generate_value(g, right), left, when, target);
    } else {
        generate_comparison(g, condition->op, generate_before(g, left, right), right, when, target);
    }
}

static void branch_on_script(Generator *g, const Expr *condition, bool when, Label *target) {
    Register object = generate_value(g, condition->left);
    if (condition->tested->script) {
        EMIT_JUMP(g, target, jump_when(OP_IF_RUNS, when), object, condition->tested->script->index);
    } else {
        Register nothing = register_of_constant(g, KIND_OBJECT, 0);
        EMIT_JUMP(g, target, jump_when(OP_IF_SAME_OBJECT, !when), object, nothing);
    }
}

void generate_branch(Generator *g, const Expr *condition, bool when, Label *target) {
    size_t mark = g->taken.count;
    if (condition->kind == EXPR_UNARY) {
        generate_branch(g, condition->left, !when, target);
    } else if (condition->kind == EXPR_BINARY) {
        branch_on_binary(g, condition, when, target);
    } else if (condition->kind == EXPR_IS) {
        branch_on_script(g, condition, when, target);
    } else if (g->optimise && condition->kind == EXPR_BOOLEAN) {
        if (condition->boolean == when)
            emit_goto(g, target);
    } else if (g->optimise && condition->kind == EXPR_CORE && condition->core == CORE_map_has) {
        const Register *arguments = generate_values(g, &condition->arguments);
        EMIT_JUMP(g, target, jump_when(OP_IF_HAS_KEY, when), arguments[0], arguments[1]);
    } else if (!generate_inlined_branch(g, condition, when, target)) {
        Register value = generate_value(g, condition);
        EMIT_JUMP(g, target, jump_when(OP_IF_TRUE, when), value);
    }
    registers_release(g, mark);
}
