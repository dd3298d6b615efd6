/* Arithmetic. Every choice here gives the very same bits as the plain instructions would. */
#include "noggin/vm/numbers.h"

#include "noggin/compiler/generate/generator.h"

/* Trying taller expressions at every level would take time in the square of their height. */
enum { TALLEST_FOLDED = 12 };

static bool fold_operator(Operator op, double a, double b, double *result) {
    switch (op) {
    case OPERATOR_ADD: *result = a + b; return true;
    case OPERATOR_SUBTRACT: *result = a - b; return true;
    case OPERATOR_MULTIPLY: *result = a * b; return true;
    case OPERATOR_POWER: *result = number_power(a, b); return power_is_defined(a, b);
    default: break;
    }
    if (b == 0)
        return false;
    *result = op == OPERATOR_DIVIDE ? a / b
              : op == OPERATOR_MOD  ? number_mod_slowly(a, b)
                                    : number_floor(a / b);
    return true;
}

bool number_fold(const Generator *g, const Expr *expr, double *number) {
    if (expr->type->kind != TYPE_NUMBER || expr->height > TALLEST_FOLDED)
        return false;
    double left, right;
    switch (expr->kind) {
    case EXPR_NUMBER: *number = expr->number; return true;
    case EXPR_VARIABLE:
        if (expr->variable->home != VARIABLE_LOCAL || place_register(g, expr) != NO_REGISTER)
            return false;
        *number = g->activation->locals[expr->variable->index].number;
        return true;
    case EXPR_UNARY:
        if (!number_fold(g, expr->left, &left))
            return false;
        *number = -left;
        return true;
    case EXPR_BINARY:
        return number_fold(g, expr->right, &right) && number_fold(g, expr->left, &left) &&
               fold_operator(expr->op, left, right, number) && !isnan(*number);
    default: return false;
    }
}

bool number_is_known(const Generator *g, const Expr *expr, double *number) {
    return g->optimise && number_fold(g, expr, number);
}

static bool has_exact_inverse(double number) {
    int exponent;
    return fabs(frexp(number, &exponent)) == 0.5 && abs(exponent) < 1000;
}

static bool emit_with_constant(Generator *g, Operator op, Register left, double k, Register to) {
    Divisor divisor = divisor_of(k != 0 ? k : 1);
    bool divides = op == OPERATOR_DIVIDE || op == OPERATOR_WHOLE_DIVIDE;
    if (op == OPERATOR_ADD || op == OPERATOR_SUBTRACT)
        EMIT(g, OP_ADD_K, to, left, NUMBER(op == OPERATOR_ADD ? k : -k));
    else if (op == OPERATOR_MULTIPLY)
        EMIT(g, OP_MULTIPLY_K, to, left, NUMBER(k));
    else if (op == OPERATOR_POWER && k == 2)
        EMIT(g, OP_MULTIPLY, to, left, left);
    else if (divides && has_exact_inverse(k))
        EMIT(g, op == OPERATOR_DIVIDE ? OP_MULTIPLY_K : OP_FLOOR_MULTIPLY_K, to, left,
             NUMBER(1 / k));
    else if (op == OPERATOR_DIVIDE && k != 0)
        EMIT(g, OP_DIVIDE_K, to, left, NUMBER(k));
    else if ((op == OPERATOR_MOD || op == OPERATOR_WHOLE_DIVIDE) && divisor_fits(k))
        EMIT(g, op == OPERATOR_MOD ? OP_MOD_K : OP_WHOLE_DIVIDE_K, to, left, NUMBER(k),
             NUMBER(divisor.inverse), NUMBER(divisor.bias));
    else
        return false;
    return true;
}

static bool is_operation(const Generator *g, const Expr *expr, Operator op) {
    double number;
    return g->optimise && expr->kind == EXPR_BINARY && expr->op == op &&
           !number_fold(g, expr, &number);
}

/* The two sides of a sum or a product. If one is known, it is `k`, and `b` is NO_REGISTER. */
typedef struct {
    Register a, b;
    double k;
} Pair;

static Pair generate_pair(Generator *g, const Expr *expr, const Expr *later) {
    Pair pair = {.b = NO_REGISTER};
    if (number_is_known(g, expr->right, &pair.k)) {
        pair.a = generate_before(g, expr->left, later);
    } else if (number_is_known(g, expr->left, &pair.k)) {
        pair.a = generate_before(g, expr->right, later);
    } else {
        pair.a = generate_before(g, expr->left, expr->right);
        if (later && effects_of_expr(g, later).has_effects)
            pair.a = generate_steady(g, pair.a, expr->type);
        pair.b = generate_before(g, expr->right, later);
    }
    return pair;
}

static Register second_of(Generator *g, Pair pair) {
    return pair.b != NO_REGISTER ? pair.b
                                 : register_of_constant(g, KIND_NUMBER, number_bits(pair.k));
}

/* to = other + sign * product */
static void emit_product_added(Generator *g, Pair product, double sign, Register other,
                               Register to) {
    if (product.b == NO_REGISTER)
        EMIT(g, OP_MULTIPLY_K_ADD, to, product.a, other, NUMBER(sign * product.k));
    else
        EMIT(g, sign > 0 ? OP_MULTIPLY_ADD : OP_SUBTRACT_PRODUCT, to, product.a, product.b, other);
}

void generate_arithmetic_on(Generator *g, Operator op, Register left, const Expr *right,
                            Register to) {
    static const Opcode opcodes[] = {
        [OPERATOR_POWER] = OP_POWER,      [OPERATOR_MULTIPLY] = OP_MULTIPLY,
        [OPERATOR_DIVIDE] = OP_DIVIDE,    [OPERATOR_WHOLE_DIVIDE] = OP_WHOLE_DIVIDE,
        [OPERATOR_MOD] = OP_MOD,          [OPERATOR_ADD] = OP_ADD,
        [OPERATOR_SUBTRACT] = OP_SUBTRACT};
    double k;
    if (number_is_known(g, right, &k) && emit_with_constant(g, op, left, k, to))
        return;
    if ((op == OPERATOR_ADD || op == OPERATOR_SUBTRACT) &&
        is_operation(g, right, OPERATOR_MULTIPLY)) {
        emit_product_added(g, generate_pair(g, right, NULL), op == OPERATOR_ADD ? 1 : -1, left, to);
    } else if (op == OPERATOR_ADD && is_operation(g, right, OPERATOR_ADD)) {
        Pair sum = generate_pair(g, right, NULL);
        Register second = second_of(g, sum);
        EMIT(g, OP_ADD_ADD, to, sum.a, second, left);
    } else {
        Register value = generate_value(g, right);
        EMIT(g, opcodes[op], to, left, value);
    }
}

/* a * b + right, or a * b - right */
static void generate_product_first(Generator *g, Operator op, const Expr *left, const Expr *right,
                                   Register to) {
    Pair product = generate_pair(g, left, right);
    double k;
    if (product.b == NO_REGISTER && number_is_known(g, right, &k)) {
        EMIT(g, OP_MULTIPLY_K_ADD_K, to, product.a, NUMBER(product.k),
             NUMBER(op == OPERATOR_ADD ? k : -k));
        return;
    }
    Register other = generate_value(g, right);
    if (op == OPERATOR_ADD) {
        emit_product_added(g, product, 1, other, to);
    } else {
        Register second = second_of(g, product);
        EMIT(g, OP_MULTIPLY_SUBTRACT, to, product.a, second, other);
    }
}

static bool generate_constant_first(Generator *g, Operator op, double k, const Expr *right,
                                    Register to) {
    if (op == OPERATOR_POWER || op == OPERATOR_MOD || op == OPERATOR_WHOLE_DIVIDE)
        return false;
    Register value = generate_value(g, right);
    if (op == OPERATOR_ADD || op == OPERATOR_MULTIPLY)
        return emit_with_constant(g, op, value, k, to);
    EMIT(g, op == OPERATOR_SUBTRACT ? OP_K_SUBTRACT : OP_K_DIVIDE, to, value, NUMBER(k));
    return true;
}

void generate_arithmetic(Generator *g, Operator op, const Expr *left, const Expr *right,
                         Register to) {
    double k;
    bool adds = op == OPERATOR_ADD || op == OPERATOR_SUBTRACT;
    if (number_is_known(g, left, &k) && generate_constant_first(g, op, k, right, to))
        return;
    if (adds && is_operation(g, left, OPERATOR_MULTIPLY)) {
        generate_product_first(g, op, left, right, to);
    } else if ((op == OPERATOR_MULTIPLY || op == OPERATOR_ADD) && is_operation(g, left, op) &&
               !(adds && is_operation(g, right, OPERATOR_MULTIPLY))) {
        Pair pair = generate_pair(g, left, right);
        Register third = generate_value(g, right), second = second_of(g, pair);
        EMIT(g, adds ? OP_ADD_ADD : OP_MULTIPLY_MULTIPLY, to, pair.a, second, third);
    } else {
        generate_arithmetic_on(g, op, generate_before(g, left, right), right, to);
    }
}
