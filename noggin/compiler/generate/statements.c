#include "noggin/compiler/generate/generator.h"

bool variable_initial(Generator *g, const Variable *variable, uint64_t *bits) {
    const Expr *value = variable->value;
    double number;
    *bits = 0;
    if (value && number_fold(g, value, &number))
        *bits = number_bits(number);
    else if (value)
        return constant_bits(g, value, bits);
    return true;
}

static void declare_variable(Generator *g, Variable *variable) {
    uint64_t bits;
    if (variable_initial(g, variable, &bits))
        return;
    bool may_be_given = variable->role == ROLE_PROPERTY || variable->role == ROLE_SAVED;
    CodeWord slot = NOB_FIRST_VARIABLE + variable->index;
    Label given = {0};
    if (may_be_given)
        EMIT_JUMP(g, &given, OP_IF_GIVEN, slot);
    Expr target = {.kind = EXPR_VARIABLE, .type = variable->type, .variable = variable};
    generate_assignment(g, &target, OPERATOR_NONE, variable->value);
    if (may_be_given)
        EMIT(g, OP_GIVE, slot);
    emit_label(g, &given);
}

static void declare_local(Generator *g, const Variable *variable) {
    Register home = register_take(g, type_number(g, variable->type));
    g->activation->locals[variable->index].home = home;
    if (variable->value)
        generate_into(g, variable->value, home);
    else
        generate_default(g, variable->type, home);
}

/* Where a block goes, if all that it does is go somewhere. */
static Label *bare_jump(const Generator *g, const Stmt *block) {
    if (!g->optimise || !block)
        return NULL;
    if (block->kind == STMT_EXIT)
        return loop_exit(g, block->loop);
    Activation *activation = g->activation;
    if (block->kind != STMT_RETURN || !activation->caller)
        return NULL;
    if (activation->target && block->value->kind == EXPR_BOOLEAN)
        return block->value->boolean == activation->when ? activation->target : &activation->end;
    return block->value ? NULL : &activation->end;
}

static void branch_on_case(Generator *g, Register value, const CaseTest *test, Label *target) {
    Label too_low = {0};
    if (test->high)
        generate_comparison(g, OPERATOR_GREATER_EQUAL, value, test->low, false, &too_low);
    generate_comparison(g, test->high ? OPERATOR_LESS_EQUAL : OPERATOR_EQUAL, value,
                        test->high ? test->high : test->low, true, target);
    emit_label(g, &too_low);
}

/* The tests all come first, so that those that fail take no jump. */
static void generate_select(Generator *g, const Stmt *stmt) {
    Register value = generate_steady(g, generate_value(g, stmt->value), stmt->value->type);
    size_t count = 0;
    for (const Arm *arm = stmt->arms; arm; arm = arm->next)
        count++;
    Label *starts = ARENA_NEW(&g->arena, Label, count + 1), *start = starts, end = {0};
    for (const Arm *arm = stmt->arms; arm; arm = arm->next, start++) {
        g->line = arm->span.line;
        for (size_t i = 0; i < arm->tests.count; i++)
            branch_on_case(g, value, &arm->tests.items[i], start);
    }
    generate_block(g, stmt->otherwise);
    for (const Arm *arm = stmt->arms; arm; arm = arm->next) {
        emit_goto(g, &end);
        emit_label(g, starts++);
        generate_block(g, arm->body);
    }
    emit_label(g, &end);
}

static void generate_if(Generator *g, const Stmt *stmt) {
    Label end = {0};
    for (const Arm *arm = stmt->arms; arm; arm = arm->next) {
        Label next = {0}, *elsewhere = bare_jump(g, arm->body);
        g->line = arm->span.line;
        if (elsewhere) {
            generate_branch(g, arm->condition, true, elsewhere);
            continue;
        }
        generate_branch(g, arm->condition, false, &next);
        generate_block(g, arm->body);
        if (arm->next || stmt->otherwise)
            emit_goto(g, &end);
        emit_label(g, &next);
    }
    generate_block(g, stmt->otherwise);
    emit_label(g, &end);
}

static void generate_return(Generator *g, const Expr *value) {
    Activation *activation = g->activation;
    if (activation->caller) {
        if (activation->target)
            generate_branch(g, value, activation->when, activation->target);
        else if (value)
            generate_into(g, value, activation->result);
        emit_goto(g, &activation->end);
    } else if (value) {
        Register result = generate_value(g, value);
        EMIT(g, OP_RETURN_VALUE, result, 0);
    } else if (activation->routine->kind == ROUTINE_TOP) {
        EMIT(g, OP_END);
    } else {
        EMIT(g, OP_RETURN, 0);
    }
}

static void generate_wait_until(Generator *g, const Expr *condition) {
    Label again = {0}, look = {0};
    emit_goto(g, &look);
    emit_label(g, &again);
    g->is_reachable = true;
    EMIT(g, OP_WAIT_FRAME);
    emit_label(g, &look);
    generate_branch(g, condition, false, &again);
}

static void generate_meanwhile(Generator *g, const Stmt *stmt) {
    const Register *captures = generate_values(g, &stmt->captures);
    EMIT(g, OP_MEANWHILE, stmt->routine->index, (CodeWord)stmt->captures.count);
    emit_more(g, captures, stmt->captures.count);
}

static void generate_statement(Generator *g, const Stmt *stmt) {
    switch (stmt->kind) {
    case STMT_DECLARE: declare_variable(g, stmt->variable); break;
    case STMT_ASSIGN: generate_assignment(g, stmt->target, stmt->op, stmt->value); break;
    case STMT_CALL: generate_call(g, stmt->value, NO_REGISTER); break;
    case STMT_IF: generate_if(g, stmt); break;
    case STMT_SELECT: generate_select(g, stmt); break;
    case STMT_EXIT: emit_goto(g, loop_exit(g, stmt->loop)); break;
    case STMT_RETURN: generate_return(g, stmt->value); break;
    case STMT_WAIT: EMIT(g, OP_WAIT, generate_value(g, stmt->value)); break;
    case STMT_WAIT_UNTIL: generate_wait_until(g, stmt->value); break;
    case STMT_MEANWHILE: generate_meanwhile(g, stmt); break;
    case STMT_BECOME: EMIT(g, OP_BECOME, stmt->state->index); break;
    default: generate_loop(g, stmt);
    }
}

void generate_block(Generator *g, const Stmt *block) {
    size_t block_mark = g->taken.count;
    for (const Stmt *stmt = block; stmt; stmt = stmt->next) {
        g->line = stmt->span.line;
        if (stmt->kind == STMT_DECLARE && stmt->variable->home == VARIABLE_LOCAL) {
            declare_local(g, stmt->variable);
            continue;
        }
        size_t mark = g->taken.count;
        generate_statement(g, stmt);
        registers_release(g, mark);
    }
    registers_release(g, block_mark);
}
