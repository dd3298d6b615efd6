/* Functions, scripts, and the file that holds them. */
#include "noggin/compiler/generate/generate.h"

#include "common/string_pool.h"
#include "noggin/compiler/generate/generator.h"

#include <zlib.h>

static void begin_function(Generator *g, Activation *activation, const Routine *routine) {
    g->script = routine->script;
    g->first_register = (uint32_t)g->registers.count;
    g->first_word = (uint32_t)g->code.count;
    g->next_free.count = 0;
    g->holds_variables = g->optimise && routine->kind == ROUTINE_TOP;
    g->inlined_before = g->inlined;
    g->is_reachable = true;
    g->line = routine->span.line;
    activation_begin(g, activation, routine);
}

static void end_function(Generator *g, const Routine *routine, uint32_t parameter_count) {
    tidy_function(g);
    registers_release(g, 0);
    for (size_t i = g->first_register; i < g->registers.count; i++)
        g->free_registers[g->registers.items[i]] = 0;
    g->activation = NULL;
    ADD_ROW(g, functions,
            (NobFunction){g->routines[routine->index].name, routine->script->index,
                          routine->kind == ROUTINE_SUB, type_number(g, routine->result),
                          parameter_count, g->first_register,
                          (uint32_t)g->registers.count - g->first_register, g->first_word,
                          (uint32_t)g->code.count - g->first_word});
}

static void generate_routine(Generator *g, const Routine *routine) {
    Activation activation = {0};
    begin_function(g, &activation, routine);
    if (routine->kind == ROUTINE_TOP) {
        register_add(g, KIND_OBJECT);
        for (size_t i = 0; i < routine->script->variables.count; i++)
            register_add(g, type_number(g, routine->script->variables.items[i]->type));
    }
    for (size_t i = 0; i < routine->parameters.count; i++)
        activation.locals[i].home =
            register_add(g, type_number(g, routine->parameters.items[i]->type));
    generate_block(g, routine->body);

    /* Even where it cannot be reached, a label may lead here. */
    g->line = routine->last_line;
    bool is_top = routine->kind == ROUTINE_TOP;
    if (!is_top && routine->result->kind == TYPE_NONE)
        EMIT(g, OP_RETURN, 0);
    else if (is_top || g->is_reachable || g->last_label == g->code.count ||
             !opcode_is_final(g->code.items[g->last_instruction]))
        EMIT(g, OP_END);
    end_function(g, routine, (uint32_t)routine->parameters.count);
}

static uint32_t generate_timer(Generator *g, const Routine *handler) {
    Activation activation = {0};
    begin_function(g, &activation, handler);
    Label again = {0};
    emit_label(g, &again);
    EMIT(g, OP_WAIT, generate_value(g, handler->filter));
    EMIT(g, OP_FIRE);
    EMIT_JUMP(g, &again, OP_JUMP);
    end_function(g, handler, 0);
    return (uint32_t)g->functions.count - 1;
}

static void add_handler(Generator *g, const Routine *handler) {
    static const NobBusy rules[] = {
        [BUSY_IGNORE] = NOB_IGNORE, [BUSY_RESTART] = NOB_RESTART, [BUSY_QUEUE] = NOB_QUEUE};
    NobHandler row = {names_event(g, handler->event), handler->index, rules[handler->busy],
                      handler->state ? handler->state->index : NOB_NONE, 0};
    if (handler->event == EVENT_MESSAGE)
        row.filter = names_message(g, handler->filter->string);
    else if (handler->event == EVENT_EVERY)
        row.filter = generate_timer(g, handler);
    ADD_ROW(g, handlers, row);
}

static void add_variable(Generator *g, const Variable *variable) {
    static const NobRole roles[] = {[ROLE_DIM] = NOB_DIM,
                                    [ROLE_CONST] = NOB_CONST,
                                    [ROLE_PROPERTY] = NOB_PROPERTY,
                                    [ROLE_SAVED] = NOB_SAVED};
    NobVariable row = {string_pool_add(&g->strings, variable->name.text), roles[variable->role], 0};
    variable_initial(g, variable, &row.initial);
    ADD_ROW(g, variables, row);
}

/* Each library comes after those that it uses, whose own lists may not be there yet. */
static void add_uses(Generator *g, const Script *script, uint32_t *seen_by) {
    typedef struct {
        const Script *script;
        size_t next;
    } Visit;
    ARRAY_OF(Visit) path = {0};
    (void)ARRAY_PUSH_IN(&g->arena, &path, (Visit){script, 0});
    while (path.count) {
        Visit *visit = &path.items[path.count - 1];
        if (visit->next == visit->script->uses.count) {
            if (--path.count)
                ADD_ROW(g, uses, visit->script->index);
            continue;
        }
        const Script *library = visit->script->uses.items[visit->next++].library;
        if (seen_by[library->index] != script->index + 1)
            (void)ARRAY_PUSH_IN(&g->arena, &path, (Visit){library, 0});
        seen_by[library->index] = script->index + 1;
    }
}

static void add_script(Generator *g, const Script *script, uint32_t *seen_by) {
    NobScript row = {.is_library = script->is_library,
                     .top = script->top->index,
                     .state_count = (uint32_t)script->states.count,
                     .first_variable = (uint32_t)g->variables.count,
                     .variable_count = (uint32_t)script->variables.count,
                     .first_handler = (uint32_t)g->handlers.count,
                     .handler_count = (uint32_t)script->handlers.count,
                     .first_use = (uint32_t)g->uses.count};
    row.name = string_pool_add(&g->strings, script->name);
    row.path = string_pool_add(&g->strings, script->short_path);
    for (size_t i = 0; i < script->variables.count; i++)
        add_variable(g, script->variables.items[i]);
    for (size_t i = 0; i < script->handlers.count; i++)
        add_handler(g, script->handlers.items[i]);
    if (!script->is_library)
        add_uses(g, script, seen_by);
    row.use_count = (uint32_t)g->uses.count - row.first_use;
    ADD_ROW(g, scripts, row);
}

static Bytes pack_sources(Generator *g) {
    uint32_t size = 0;
    for (size_t i = 0; i < g->tree->scripts.count; i++)
        size += (uint32_t)g->tree->scripts.items[i]->text_size + 1;
    uint8_t *texts = ARENA_NEW(&g->arena, uint8_t, size + 1), *end = texts;
    for (size_t i = 0; i < g->tree->scripts.count; i++) {
        const Script *script = g->tree->scripts.items[i];
        memcpy(end, script->text, script->text_size);
        end += script->text_size + 1;
    }
    uLongf packed_size = compressBound(size);
    uint8_t *packed = ARENA_NEW(&g->arena, uint8_t, sizeof size + packed_size);
    memcpy(packed, &size, sizeof size);
    if (compress2(packed + sizeof size, &packed_size, texts, size, Z_BEST_SPEED) != Z_OK)
        longjmp(*g->arena.on_failure, 1);
    return (Bytes){packed, sizeof size + packed_size};
}

static bool generate_all(Generator *g, Buffer *program, Error *error) {
    const Tree *tree = g->tree;
    names_text(g, "");
    names_add_types(g);
    names_add_messages(g);
    g->routines = ARENA_NEW(&g->arena, RoutineFacts, tree->routines.count + 1);
    for (size_t i = 0; i < tree->routines.count; i++) {
        const Routine *routine = tree->routines.items[i];
        g->routines[i].name = (uint32_t)g->strings.size;
        buffer_append_text(&g->strings, routine->kind == ROUTINE_HANDLER ? "ON " : "");
        string_pool_add(&g->strings, routine->name.text);
    }
    for (size_t i = 0; i < tree->routines.count; i++)
        generate_routine(g, tree->routines.items[i]);
    uint32_t *seen_by = ARENA_NEW(&g->arena, uint32_t, tree->scripts.count + 1);
    for (size_t i = 0; i < tree->scripts.count; i++)
        add_script(g, tree->scripts.items[i], seen_by);

    const ContainerPart parts[] = {
        {TAG_STRINGS, buffer_bytes(&g->strings)},
#define X(name, Row, tag) {tag, {(const uint8_t *)g->name.items, g->name.count * sizeof(Row)}},
        NOB_TABLES(X)
#undef X
            {TAG_SOURCES, g->with_sources ? pack_sources(g) : (Bytes){0}}};
    return buffer_check(&g->strings, error) &&
           container_build(program, NOB_FORMAT, parts, COUNT_OF(parts) - !g->with_sources, error);
}

/* Apart, so that nothing in the generator is a local of the function that sets the jump. */
static bool generate_or_fail(Generator *g, Buffer *program, Error *error) {
    jmp_buf out_of_memory;
    g->arena.on_failure = &out_of_memory;
    bool done;
    if (setjmp(out_of_memory))
        done = error_no_memory(error);
    else
        done = generate_all(g, program, error);
    g->arena.on_failure = NULL;
    return done;
}

bool generate_program(const Tree *tree, bool optimise, bool with_sources, Buffer *program,
                      Error *error) {
    Generator g = {.tree = tree, .optimise = optimise, .with_sources = with_sources};
    bool done = generate_or_fail(&g, program, error);
    buffer_free(&g.strings);
    arena_free(&g.arena);
    return done;
}
