/* Loops test at the bottom, so that each time round takes one jump. */
#include "noggin/compiler/generate/generator.h"

Label *loop_exit(const Generator *g, const Stmt *loop) {
    LoopExit *exit = g->activation->loops;
    while (exit->loop != loop)
        exit = exit->outer;
    return &exit->label;
}

static void generate_body(Generator *g, const Stmt *loop, Label *top) {
    emit_label(g, top);
    g->is_reachable = true;
    generate_block(g, loop->body);
    g->line = loop->span.line;
}

static void branch_on(Generator *g, const Expr *condition, bool when, Label *target) {
    g->line = condition->span.line;
    generate_branch(g, condition, when, target);
}

static void generate_conditional(Generator *g, const Stmt *loop, Label *exit) {
    Label top = {0};
    if (loop->before)
        branch_on(g, loop->before, false, exit);
    generate_body(g, loop, &top);
    if (loop->after && loop->before)
        branch_on(g, loop->after, false, exit);
    if (loop->before || loop->after)
        branch_on(g, loop->before ? loop->before : loop->after, true, &top);
    else
        emit_goto(g, &top);
}

/* A value that the loop's body cannot change. */
static Register generate_fixed(Generator *g, const Expr *expr) {
    if (expr->kind != EXPR_VARIABLE ||
        (expr->variable->home == VARIABLE_LOCAL && !expr->variable->is_assigned))
        return generate_steady(g, generate_value(g, expr), expr->type);
    Register copy = register_take(g, type_number(g, expr->type));
    generate_into(g, expr, copy);
    return copy;
}

static Register bind_loop_variable(Generator *g, const Stmt *loop) {
    Register home = register_take(g, type_number(g, loop->variable->type));
    return g->activation->locals[loop->variable->index].home = home;
}

static void generate_for(Generator *g, const Stmt *loop, Label *exit) {
    Register counter = bind_loop_variable(g, loop);
    generate_into(g, loop->value, counter);
    Register limit = generate_fixed(g, loop->limit);
    Label top = {0};
    double step = 1;
    if (loop->step && (!number_is_known(g, loop->step, &step) || step == 0)) {
        Register stride = generate_fixed(g, loop->step);
        EMIT_JUMP(g, exit, OP_FOR_SKIP, counter, limit, stride);
        generate_body(g, loop, &top);
        EMIT_JUMP(g, &top, OP_FOR_STEP, counter, limit, stride);
        return;
    }
    double first, last;
    if (!number_is_known(g, loop->value, &first) || !number_is_known(g, loop->limit, &last) ||
        (step > 0 ? first > last : first < last))
        EMIT_JUMP(g, exit, OP_UNLESS_LESS_EQUAL, step > 0 ? counter : limit,
                  step > 0 ? limit : counter);
    generate_body(g, loop, &top);
    EMIT_JUMP(g, &top, step > 0 ? OP_FOR_UP : OP_FOR_DOWN, counter, limit, NUMBER(step));
}

/* It visits what was there when it began, less any key that has been removed since. A list is
 * copied for this only if the body may change it. */
static void generate_for_each(Generator *g, const Stmt *loop) {
    const Type *type = loop->value->type;
    bool is_map = type->kind == TYPE_MAP;
    bool may_change = !g->optimise || (loop->value->kind != EXPR_LIST &&
                                       effects_change(g, effects_of_block(g, loop->body), type));
    Register collection = generate_fixed(g, loop->value), items = collection;
    if (is_map || may_change) {
        items = register_take(g, is_map ? NOB_STRING_LIST : type_number(g, type));
        emit_core(g, is_map ? CORE_keys : CORE_list_copy, type->item, collection, items);
    }
    Register item = bind_loop_variable(g, loop), visited = register_take(g, KIND_NUMBER);
    emit_constant(g, visited, KIND_NUMBER, 0);
    Label top = {0}, next = {0}, body = {0};
    emit_goto(g, &next);
    emit_label(g, &top);
    if (is_map && may_change)
        EMIT_JUMP(g, &next, OP_UNLESS_HAS_KEY, collection, item);
    generate_body(g, loop, &body);
    emit_label(g, &next);
    EMIT_JUMP(g, &top, OP_FOR_EACH, item, items, visited);
}

static void generate_any_loop(Generator *g, const Stmt *loop, Label *exit) {
    if (loop->kind == STMT_FOR)
        generate_for(g, loop, exit);
    else if (loop->kind == STMT_FOR_EACH)
        generate_for_each(g, loop);
    else
        generate_conditional(g, loop, exit);
}

/* The constants that a loop wants are known only once it has been made, so the code that loads
 * them goes after it, and a jump that was left before it is aimed there. */
static void generate_hoisting_loop(Generator *g, const Stmt *loop, Label *exit) {
    Label constants = {0}, start = {0};
    EMIT_JUMP(g, &constants, OP_JUMP);
    g->last_label = (uint32_t)g->code.count;
    emit_label(g, &start);
    g->is_reachable = g->is_hoisting = true;
    generate_any_loop(g, loop, exit);
    g->is_hoisting = false;
    if (g->hoisted.count == 0) {
        g->code.items[constants.word] = WORDS_JUMP;
        return;
    }
    g->line = loop->span.line;
    emit_goto(g, exit);
    emit_label(g, &constants);
    for (size_t i = 0; i < g->hoisted.count; i++)
        emit_constant(g, g->hoisted.items[i].home, g->hoisted.items[i].type,
                      g->hoisted.items[i].bits);
    g->hoisted.count = 0;
    emit_goto(g, &start);
}

void generate_loop(Generator *g, const Stmt *loop) {
    LoopExit exit = {.loop = loop, .outer = g->activation->loops};
    g->activation->loops = &exit;
    if (g->loop_depth++ == 0 && g->optimise)
        generate_hoisting_loop(g, loop, &exit.label);
    else
        generate_any_loop(g, loop, &exit.label);
    g->loop_depth--;
    g->activation->loops = exit.outer;
    emit_label(g, &exit.label);
}
