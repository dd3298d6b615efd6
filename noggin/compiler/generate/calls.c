/* Calls of routines and built-ins, and the inlining of small routines. */
#include "noggin/compiler/generate/generator.h"

/* In nodes of the tree. */
enum {
    LARGEST_INLINED = 10,
    LARGEST_INLINED_IN_ITSELF = 40,
    LARGEST_INLINED_IN_LOOP = 120,
    MOST_INLINED_IN_FUNCTION = 2000,
    MOST_INLINED = 200000,
    DEEPEST_INLINED = 3
};

void activation_begin(Generator *g, Activation *activation, const Routine *routine) {
    activation->routine = routine;
    activation->caller = g->activation;
    activation->scope = (uint32_t)g->scopes.count;
    if (!activation->locals)
        activation->locals = ARENA_NEW(&g->arena, Binding, routine->locals.count + 1);
    ADD_ROW(g, scopes,
            (NobScope){g->routines[routine->index].name, routine->script->index,
                       g->activation ? g->activation->scope : NOB_NONE,
                       g->activation ? g->line : 0});
    g->activation = activation;
}

static bool should_inline(Generator *g, const Expr *call) {
    if (!g->optimise || call->kind != EXPR_CALL || call->left ||
        g->inline_depth >= DEEPEST_INLINED || g->inlined > MOST_INLINED ||
        g->inlined - g->inlined_before > MOST_INLINED_IN_FUNCTION)
        return false;
    /* A routine is inlined into itself just once. */
    for (const Activation *outer = g->activation; outer->caller; outer = outer->caller)
        if (outer->routine == call->routine)
            return false;
    Effects effects = effects_of_routine(g, call->routine);
    /* Statements that run once gain nothing, and would make each object larger. */
    if (effects.is_rooted || (g->holds_variables && !g->loop_depth))
        return false;
    /* One that may wait is never called often enough to be worth its size. */
    if (effects.changed == UINT64_MAX)
        return false;
    if (g->loop_depth)
        return effects.size <= LARGEST_INLINED_IN_LOOP;
    bool is_recursion = call->routine == g->activation->routine;
    return effects.size <= (is_recursion ? LARGEST_INLINED_IN_ITSELF : LARGEST_INLINED);
}

/* A parameter that is never assigned can be its argument's own register, if that stays still. */
static Binding *bind_parameters(Generator *g, const Expr *call) {
    const Routine *routine = call->routine;
    Binding *locals = ARENA_NEW(&g->arena, Binding, routine->locals.count + 1);
    Effects inside = effects_of_routine(g, routine);
    bool is_calm = !inside.has_loop && !effects_of_expr(g, call).has_effects;
    for (size_t i = 0; i < call->arguments.count; i++) {
        const Expr *argument = call->arguments.items[i];
        const Variable *parameter = routine->parameters.items[i];
        Binding *binding = &locals[parameter->index];
        if (parameter->is_assigned) {
            binding->home = register_take(g, type_number(g, parameter->type));
            generate_into(g, argument, binding->home);
        } else if (number_is_known(g, argument, &binding->number)) {
            binding->home = NO_REGISTER;
        } else {
            Register value = generate_value(g, argument);
            binding->home = is_calm ? value : generate_steady(g, value, argument->type);
        }
    }
    return locals;
}

static void inline_call(Generator *g, const Expr *call, Activation *activation) {
    activation->locals = bind_parameters(g, call);
    uint32_t line = g->line;
    g->inlined += effects_of_routine(g, call->routine).size;
    g->inline_depth++;
    activation_begin(g, activation, call->routine);
    generate_block(g, call->routine->body);
    emit_label(g, &activation->end);
    g->activation = activation->caller;
    g->inline_depth--;
    g->line = line;
}

bool generate_inlined_branch(Generator *g, const Expr *condition, bool when, Label *target) {
    if (!should_inline(g, condition))
        return false;
    inline_call(g, condition, &(Activation){.target = target, .when = when});
    return true;
}

static void emit_arguments(Generator *g, const Register *arguments, size_t count, Register to) {
    emit_more(g, WORDS((CodeWord)count));
    emit_more(g, arguments, count);
    emit_more(g, WORDS(to == NO_REGISTER ? 0 : to));
}

static void call_routine(Generator *g, const Expr *call, Register to) {
    const Routine *routine = call->routine;
    Register object = call->left ? generate_before(g, call->left, call) : NO_REGISTER;
    const Register *arguments = generate_values(g, &call->arguments);
    if (call->left)
        EMIT(g, OP_CALL_METHOD, object, routine->index);
    else
        EMIT(g, routine->script == g->script ? OP_CALL : OP_CALL_LIBRARY, routine->index);
    emit_arguments(g, arguments, call->arguments.count, to);
}

/* The VM takes a printable argument as a string. */
static Register *generate_builtin_arguments(Generator *g, const Builtin *builtin,
                                            const Expr *call) {
    Register *arguments = generate_values(g, &call->arguments);
    size_t first = builtin->flags & BUILTIN_METHOD ? 1 : 0;
    for (size_t i = first; i < call->arguments.count; i++) {
        const Type *type = call->arguments.items[i]->type;
        if (builtin->parameters[i - first].shape == SHAPE_PRINTABLE && type->kind != TYPE_STRING) {
            CodeWord piece = piece_of(arguments[i], type);
            arguments[i] = register_take(g, KIND_STRING);
            EMIT(g, OP_JOIN, arguments[i], 1, piece);
        }
    }
    return arguments;
}

/* What T stands for in a call, if its built-in has one. */
static uint32_t type_of_t(const Generator *g, const Expr *call) {
    for (size_t i = 0; i < call->arguments.count; i++) {
        const Type *type = call->arguments.items[i]->type;
        Shape shape = core_builtins[call->core].parameters[i].shape;
        if (shape == SHAPE_T || shape == SHAPE_T_LIST || shape == SHAPE_T_MAP)
            return type_number(g, shape == SHAPE_T ? type : type->item);
    }
    return KIND_NUMBER;
}

void emit_core(Generator *g, CoreBuiltin id, const Type *t, Register argument, Register to) {
    EMIT(g, OP_CALL_CORE, names_core(g, id), type_number(g, t), 1, argument, to);
}

static void generate_clamp(Generator *g, const Exprs *arguments, Register to) {
    const Register *values = generate_values(g, arguments);
    Register raised = register_take(g, KIND_NUMBER);
    EMIT(g, OP_MAX, raised, values[0], values[1]);
    EMIT(g, OP_MIN, to, raised, values[2]);
}

/* The commonest built-ins have instructions of their own. */
static bool generate_direct(Generator *g, const Expr *call, Register to) {
    static const Opcode opcodes[CORE_BUILTIN_COUNT] = {
        [CORE_abs] = OP_ABS,   [CORE_floor] = OP_FLOOR,   [CORE_sqrt] = OP_SQRT,
        [CORE_min] = OP_MIN,   [CORE_max] = OP_MAX,       [CORE_list_length] = OP_LIST_LENGTH,
        [CORE_ceil] = OP_CEIL, [CORE_round] = OP_ROUND,   [CORE_sin] = OP_SIN,
        [CORE_cos] = OP_COS,   [CORE_append] = OP_APPEND, [CORE_text_length] = OP_TEXT_LENGTH};
    Opcode op = opcodes[call->core];
    Exprs wanted = call->arguments;
    double count;
    if (call->core == CORE_str) {
        generate_join(g, NO_REGISTER, call, to);
        return true;
    }
    if (call->core == CORE_clamp) {
        generate_clamp(g, &wanted, to);
        return true;
    }
    if (call->core == CORE_mid && number_is_known(g, wanted.items[2], &count) && count == 1) {
        op = OP_CHARACTER;
        wanted.count--;
    }
    if (!op)
        return false;
    const Register *arguments = generate_values(g, &wanted);
    EMIT(g, op);
    emit_more(g, &to, to != NO_REGISTER);
    emit_more(g, arguments, wanted.count);
    return true;
}

static void call_builtin(Generator *g, const Expr *call, Register to) {
    bool is_core = call->kind == EXPR_CORE;
    if (is_core && g->optimise && generate_direct(g, call, to))
        return;
    const Register *arguments = generate_builtin_arguments(
        g, is_core ? &core_builtins[call->core] : &stage_builtins[call->stage], call);
    if (is_core)
        EMIT(g, OP_CALL_CORE, names_core(g, call->core), type_of_t(g, call));
    else
        EMIT(g, OP_CALL_STAGE, names_stage(g, call->stage));
    emit_arguments(g, arguments, call->arguments.count, to);
}

void generate_call(Generator *g, const Expr *call, Register to) {
    if (to == NO_REGISTER && call->type->kind != TYPE_NONE)
        to = register_take(g, type_number(g, call->type));
    if (should_inline(g, call))
        inline_call(g, call, &(Activation){.result = to});
    else if (call->kind == EXPR_CALL)
        call_routine(g, call, to);
    else
        call_builtin(g, call, to);
}
