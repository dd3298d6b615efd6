/* Variables, members, fields, items and keys. The instructions for one kind of place all take the
 * same operands to find it, after the destination of a read or before the value of a write. */
#include "noggin/compiler/generate/generator.h"
#include "noggin/vm/numbers.h"

#define NO_OPCODE OP_END

enum { LARGEST_OFFSET = 1 << 20 };

typedef struct {
    Opcode get, set, add;
    CodeWord operands[3];
    size_t count;
} Place;

Register place_register(const Generator *g, const Expr *expr) {
    if (expr->kind == EXPR_ME)
        return g->holds_variables ? NOB_ME : NO_REGISTER;
    if (expr->kind != EXPR_VARIABLE)
        return NO_REGISTER;
    const Variable *variable = expr->variable;
    if (variable->home == VARIABLE_LOCAL)
        return g->activation->locals[variable->index].home;
    return g->holds_variables && variable->script == g->script
               ? NOB_FIRST_VARIABLE + variable->index
               : NO_REGISTER;
}

static bool is_own_variable(const Generator *g, const Expr *expr) {
    return expr->kind == EXPR_VARIABLE && expr->variable->home == VARIABLE_TOP &&
           expr->variable->script == g->script;
}

static bool is_offset(const Generator *g, const Expr *expr, double *offset) {
    return number_is_known(g, expr, offset) && number_is_whole(*offset) &&
           fabs(*offset) < LARGEST_OFFSET;
}

/* Takes the 1 out of xs[i + 1]. */
static const Expr *split_position(const Generator *g, const Expr *position, int32_t *offset) {
    double k;
    *offset = 0;
    if (position->kind != EXPR_BINARY ||
        (position->op != OPERATOR_ADD && position->op != OPERATOR_SUBTRACT) ||
        !is_offset(g, position->right, &k))
        return position;
    *offset = (int32_t)(position->op == OPERATOR_ADD ? k : -k);
    return position->left;
}

/* `later` is the value to be written, or NULL. */
static Place find_item(Generator *g, const Expr *expr, const Expr *later, bool wants_add) {
    Opcode cell = type_is_cell(expr->type);
    bool later_acts = later && effects_of_expr(g, later).has_effects;
    double k;
    if (!later && is_offset(g, expr->right, &k))
        return (Place){OP_GET_ITEM_AT,
                       NO_OPCODE,
                       NO_OPCODE,
                       {generate_value(g, expr->left), (CodeWord)(int32_t)k},
                       2};
    Place place = {OP_GET_ITEM, OP_SET_ITEM + cell, OP_ADD_TO_ITEM, {0}, 3};
    if (g->optimise && !g->holds_variables && is_own_variable(g, expr->left) && !wants_add &&
        !later_acts && !effects_of_expr(g, expr->right).has_effects) {
        place = (Place){OP_GET_VARIABLE_ITEM,
                        OP_SET_VARIABLE_ITEM + cell,
                        NO_OPCODE,
                        {NOB_FIRST_VARIABLE + expr->left->variable->index},
                        3};
    } else {
        place.operands[0] = generate_before(g, expr->left, later_acts ? later : expr->right);
    }
    int32_t offset;
    place.operands[1] = generate_before(g, split_position(g, expr->right, &offset), later);
    place.operands[2] = (CodeWord)offset;
    return place;
}

static Place find_key(Generator *g, const Expr *expr, const Expr *later) {
    bool later_acts = later && effects_of_expr(g, later).has_effects;
    Register map = generate_before(g, expr->left, later_acts ? later : expr->right);
    return (Place){
        OP_GET_KEY, OP_SET_KEY, OP_ADD_TO_KEY, {map, generate_before(g, expr->right, later)}, 2};
}

static Place find_place(Generator *g, const Expr *expr, const Expr *later, bool wants_add) {
    if (expr->kind == EXPR_ME)
        return (Place){OP_GET_VARIABLE, NO_OPCODE, NO_OPCODE, {NOB_ME}, 1};
    if (expr->kind == EXPR_INDEX)
        return expr->left->type->kind == TYPE_LIST ? find_item(g, expr, later, wants_add)
                                                   : find_key(g, expr, later);
    Register owner = expr->kind == EXPR_VARIABLE ? 0 : generate_before(g, expr->left, later);
    if (expr->kind == EXPR_FIELD)
        return (Place){
            OP_GET_FIELD, OP_SET_FIELD, NO_OPCODE, {owner, names_field(g, expr->field)}, 2};
    Opcode cell = type_is_cell(expr->type);
    const Variable *variable = expr->variable;
    if (expr->kind == EXPR_MEMBER)
        return (Place){
            OP_GET_MEMBER, OP_SET_MEMBER + cell, OP_ADD_TO_MEMBER, {owner, variable->index}, 2};
    CodeWord script = variable->script->index, slot = NOB_FIRST_VARIABLE + variable->index;
    if (expr->kind == EXPR_OBJECT_VARIABLE)
        return (Place){OP_GET_FOREIGN, OP_SET_FOREIGN + cell, NO_OPCODE, {owner, script, slot}, 3};
    if (is_own_variable(g, expr))
        return (Place){OP_GET_VARIABLE, OP_SET_VARIABLE + cell, OP_ADD_TO_VARIABLE, {slot}, 1};
    return (Place){OP_GET_LIBRARY, OP_SET_LIBRARY + cell, NO_OPCODE, {script, slot}, 2};
}

static void emit_read(Generator *g, const Place *place, Register to) {
    EMIT(g, place->get, to);
    emit_more(g, place->operands, place->count);
}

static void emit_write(Generator *g, Opcode op, const Place *place, const CodeWord *value,
                       size_t count) {
    EMIT(g, op);
    emit_more(g, place->operands, place->count);
    emit_more(g, value, count);
}

void generate_read(Generator *g, const Expr *expr, Register to) {
    Register home = place_register(g, expr);
    if (home != NO_REGISTER) {
        emit_move(g, to, home);
        return;
    }
    Place place = find_place(g, expr, NULL, false);
    emit_read(g, &place, to);
}

static void generate_update(Generator *g, Operator op, Register old, const Expr *value,
                            Register to) {
    if (op == OPERATOR_JOIN)
        generate_join(g, old, value, to);
    else
        generate_arithmetic_on(g, op, old, value, to);
}

/* Sets `amount`, if the update can be one instruction that adds it. */
static bool generate_amount(Generator *g, Operator op, const Expr *value, Register *amount) {
    double k;
    if (op == OPERATOR_SUBTRACT && number_is_known(g, value, &k))
        *amount = register_of_constant(g, KIND_NUMBER, number_bits(-k));
    else if (op == OPERATOR_ADD && !effects_of_expr(g, value).has_effects)
        *amount = generate_value(g, value);
    else
        return false;
    return true;
}

static void assign_to_place(Generator *g, const Expr *target, Operator op, const Expr *value) {
    Place place = find_place(g, target, value, op == OPERATOR_ADD);
    Register result;
    uint64_t bits;
    if (op == OPERATOR_NONE && g->optimise && place.set == OP_SET_ITEM &&
        constant_bits(g, value, &bits)) {
        emit_write(g, OP_SET_ITEM_K, &place, WORDS(BITS(bits)));
    } else if (op == OPERATOR_NONE) {
        result = generate_value(g, value);
        emit_write(g, place.set, &place, &result, 1);
    } else if (g->optimise && place.add != NO_OPCODE && generate_amount(g, op, value, &result)) {
        emit_write(g, place.add, &place, &result, 1);
    } else {
        result = register_take(g, type_number(g, target->type));
        emit_read(g, &place, result);
        generate_update(g, op, result, value, result);
        emit_write(g, place.set, &place, &result, 1);
    }
}

void generate_assignment(Generator *g, const Expr *target, Operator op, const Expr *value) {
    Register home = place_register(g, target);
    if (home != NO_REGISTER && op == OPERATOR_NONE)
        generate_into(g, value, home);
    else if (home != NO_REGISTER)
        generate_update(g, op, generate_before(g, target, value), value, home);
    else if (g->optimise && op == OPERATOR_NONE && value->kind == EXPR_BINARY &&
             target->type->kind == TYPE_NUMBER && exprs_are_same_place(target, value->left))
        assign_to_place(g, target, value->op, value->right);
    else
        assign_to_place(g, target, op, value);
}
