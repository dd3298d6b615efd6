/* What code may do, for the optimiser to know what it can leave out or put in another order. */
#include "noggin/compiler/generate/generator.h"

/* A routine further down a chain of calls than this is assumed to do anything. */
enum { DEEPEST_SUMMARY = 8 };

typedef struct {
    Generator *g;
    const Routine *routine; /* being summed up, or NULL */
    int depth;
    Effects effects;
} Walk;

static void walk_block(Walk *walk, const Stmt *block);

static uint64_t type_bit(const Generator *g, const Type *type) {
    return (uint64_t)1 << (type_number(g, type) % 64);
}

static void may_do_anything(Walk *walk) {
    walk->effects.changed = UINT64_MAX;
    walk->effects.has_effects = true;
}

static const Effects *summarise(Generator *g, const Routine *routine, int depth) {
    RoutineFacts *facts = &g->routines[routine->index];
    if (facts->progress == SUMMARY_UNKNOWN && depth < DEEPEST_SUMMARY) {
        facts->progress = SUMMARY_STARTED;
        Walk walk = {g, routine, depth + 1, {0}};
        walk_block(&walk, routine->body);
        facts->effects = walk.effects;
        facts->progress = SUMMARY_DONE;
    }
    return facts->progress == SUMMARY_DONE ? &facts->effects : NULL;
}

static void note_call(Walk *walk, const Routine *routine) {
    const Effects *callee = summarise(walk->g, routine, walk->depth);
    walk->effects.has_loop |= !callee || callee->has_loop;
    if (callee) {
        walk->effects.changed |= callee->changed;
        walk->effects.has_effects |= callee->has_effects;
    } else if (routine != walk->routine) {
        may_do_anything(walk);
    }
}

/* The core built-ins that give no value are those that do something, to their first argument. */
static void note_core(Walk *walk, const Expr *call) {
    const Builtin *builtin = &core_builtins[call->core];
    walk->effects.is_rooted |= call->core == CORE_send || call->core == CORE_tell;
    if (builtin->result != SHAPE_NONE)
        return;
    walk->effects.has_effects = true;
    if (builtin->area == AREA_LISTS)
        walk->effects.changed |= type_bit(walk->g, call->arguments.items[0]->type);
}

static void walk_expr(Walk *walk, const Expr *expr) {
    if (!expr)
        return;
    walk->effects.size++;
    if (expr->kind == EXPR_CALL)
        note_call(walk, expr->routine);
    else if (expr->kind == EXPR_CORE)
        note_core(walk, expr);
    else if (expr->kind == EXPR_STAGE && (stage_builtins[expr->stage].flags & BUILTIN_WAITS))
        may_do_anything(walk);
    else if (expr->kind == EXPR_STAGE)
        walk->effects.has_effects = true;
    walk_expr(walk, expr->left);
    walk_expr(walk, expr->right);
    for (size_t i = 0; i < expr->arguments.count; i++)
        walk_expr(walk, expr->arguments.items[i]);
}

static void walk_assignment(Walk *walk, const Expr *target) {
    walk_expr(walk, target);
    if (target->kind == EXPR_INDEX)
        walk->effects.changed |= type_bit(walk->g, target->left->type);
    if (target->kind != EXPR_VARIABLE || target->variable->home != VARIABLE_LOCAL)
        walk->effects.has_effects = true;
}

static void walk_arms(Walk *walk, const Stmt *stmt) {
    for (const Arm *arm = stmt->arms; arm; arm = arm->next) {
        walk_expr(walk, arm->condition);
        for (size_t i = 0; i < arm->tests.count; i++) {
            walk_expr(walk, arm->tests.items[i].low);
            walk_expr(walk, arm->tests.items[i].high);
        }
        walk_block(walk, arm->body);
    }
    walk_block(walk, stmt->otherwise);
}

static void walk_statement(Walk *walk, const Stmt *stmt) {
    walk->effects.size++;
    switch (stmt->kind) {
    case STMT_DECLARE: walk_expr(walk, stmt->variable->value); return;
    case STMT_MEANWHILE:
    case STMT_BECOME: walk->effects.has_effects = walk->effects.is_rooted = true; return;
    case STMT_ASSIGN: walk_assignment(walk, stmt->target); break;
    case STMT_IF:
    case STMT_SELECT: walk_arms(walk, stmt); break;
    case STMT_FOR:
        walk_expr(walk, stmt->limit);
        walk_expr(walk, stmt->step);
        break;
    case STMT_LOOP:
        walk_expr(walk, stmt->before);
        walk_expr(walk, stmt->after);
        break;
    case STMT_WAIT:
    case STMT_WAIT_UNTIL: may_do_anything(walk); break;
    default: break;
    }
    walk->effects.has_loop |= stmt_is_loop(stmt);
    walk_expr(walk, stmt->value);
    walk_block(walk, stmt->body);
}

static void walk_block(Walk *walk, const Stmt *block) {
    for (const Stmt *stmt = block; stmt; stmt = stmt->next)
        walk_statement(walk, stmt);
}

Effects effects_of_expr(Generator *g, const Expr *expr) {
    Walk walk = {.g = g};
    walk_expr(&walk, expr);
    return walk.effects;
}

Effects effects_of_block(Generator *g, const Stmt *block) {
    Walk walk = {.g = g};
    walk_block(&walk, block);
    return walk.effects;
}

Effects effects_of_routine(Generator *g, const Routine *routine) {
    return *summarise(g, routine, 0);
}

bool effects_change(const Generator *g, Effects effects, const Type *collection) {
    return (effects.changed & type_bit(g, collection)) != 0;
}

bool exprs_are_same_place(const Expr *a, const Expr *b) {
    if (a->kind != b->kind)
        return false;
    switch (a->kind) {
    case EXPR_NUMBER: return a->number == b->number;
    case EXPR_STRING: return strcmp(a->string, b->string) == 0;
    case EXPR_VARIABLE: return a->variable == b->variable;
    case EXPR_MEMBER: return a->variable == b->variable && exprs_are_same_place(a->left, b->left);
    case EXPR_BINARY:
    case EXPR_INDEX:
        return (a->kind == EXPR_INDEX || a->op == b->op) &&
               exprs_are_same_place(a->right, b->right) && exprs_are_same_place(a->left, b->left);
    default: return false;
    }
}
