#include "noggin/vm/program.h"

#include "common/string_pool.h"

/* So that a register, shifted into a piece, and a jump both fit in a word. */
enum { MAX_PROGRAM_BYTES = 1 << 30 };

uint32_t shape_type(Shape shape) {
    switch (shape) {
    case SHAPE_NONE: return KIND_NONE;
    case SHAPE_NUMBER: return KIND_NUMBER;
    case SHAPE_BOOLEAN: return KIND_BOOLEAN;
    case SHAPE_STRING:
    case SHAPE_PRINTABLE: return KIND_STRING;
    case SHAPE_OBJECT:
    case SHAPE_OBJECT_T: return KIND_OBJECT;
    case SHAPE_NUMBER_LIST: return NOB_NUMBER_LIST;
    case SHAPE_STRING_LIST: return NOB_STRING_LIST;
    case SHAPE_OBJECT_LIST:
    case SHAPE_OBJECT_T_LIST: return NOB_OBJECT_LIST;
    default: return NOB_NONE;
    }
}

/* The last of some rows whose key is at most `wanted`. The first row's always is. */
static size_t last_at_most(const void *first_key, size_t stride, size_t count, size_t wanted) {
    size_t low = 0;
    while (count > 1) {
        size_t half = count / 2;
        uint32_t key;
        memcpy(&key, (const char *)first_key + (low + half) * stride, sizeof key);
        low += key <= wanted ? half : 0;
        count -= half;
    }
    return low;
}

uint32_t program_function_at(const Program *program, size_t word) {
    return (uint32_t)last_at_most(&program->functions.items->first_word, sizeof(NobFunction),
                                  program->functions.count, word);
}

const NobPlace *program_place_at(const Program *program, size_t word) {
    const NobPlace *places = program->places.items;
    return places + last_at_most(&places->word, sizeof *places, program->places.count, word);
}

static bool is_name(const Program *program, uint32_t offset) {
    return string_pool_at(program->strings, offset) != NULL;
}

static bool is_value_type(const Program *program, uint32_t type) {
    return type != KIND_NONE && type < program->types.count;
}

/* Runs may not overlap, which keeps the work of loading in proportion to the file. */
static bool take_run(size_t *taken, uint32_t first, uint32_t count, size_t total) {
    bool follows = first == *taken && count <= total - *taken;
    *taken += count;
    return follows;
}

static bool type_is_sound(const Program *program, uint32_t index) {
    static const uint32_t fixed_items[NOB_FIXED_TYPES] = {[NOB_NUMBER_LIST] = KIND_NUMBER,
                                                          [NOB_STRING_LIST] = KIND_STRING,
                                                          [NOB_OBJECT_LIST] = KIND_OBJECT};
    const NobType *type = &program->types.items[index];
    if (index < NOB_FIXED_TYPES)
        return type->kind == (index < KIND_LIST ? index : KIND_LIST) &&
               type->item == fixed_items[index];
    if (type->kind == KIND_LIST || type->kind == KIND_MAP)
        return type->item != KIND_NONE && type->item < index;
    return type->kind == KIND_RECORD && type->item == KIND_NONE;
}

static bool types_are_sound(const Program *program) {
    size_t members = 0;
    for (uint32_t i = 0; i < program->types.count; i++) {
        const NobType *type = &program->types.items[i];
        if (!type_is_sound(program, i) || !is_name(program, type->name) ||
            !take_run(&members, type->first_member, type->member_count, program->members.count))
            return false;
    }
    for (size_t i = 0; i < program->members.count; i++) {
        const NobMember *member = &program->members.items[i];
        if (!is_name(program, member->name) || !is_value_type(program, member->type))
            return false;
    }
    return program->types.count >= NOB_FIXED_TYPES;
}

static bool functions_are_sound(const Program *program) {
    size_t registers = 0, words = 0;
    for (size_t i = 0; i < program->functions.count; i++) {
        const NobFunction *function = &program->functions.items[i];
        if (!is_name(program, function->name) || function->script >= program->scripts.count ||
            function->result >= program->types.count || function->word_count == 0 ||
            function->parameter_count > function->register_count ||
            !take_run(&registers, function->first_register, function->register_count,
                      program->registers.count) ||
            !take_run(&words, function->first_word, function->word_count, program->code.count))
            return false;
    }
    for (size_t i = 0; i < program->registers.count; i++)
        if (!is_value_type(program, program->registers.items[i]))
            return false;
    return true;
}

/* Whether a task of the script can begin in a function, given a parameter of this type or none. */
static bool can_begin(const Program *program, uint32_t script, uint32_t index, uint32_t parameter) {
    if (index >= program->functions.count)
        return false;
    const NobFunction *function = &program->functions.items[index];
    return function->script == script && function->result == KIND_NONE &&
           function->parameter_count == (parameter != KIND_NONE) &&
           (parameter == KIND_NONE || program_registers(program, index)[0] == parameter);
}

static bool handler_is_sound(const Program *program, uint32_t owner, const NobHandler *handler) {
    const NobScript *script = &program->scripts.items[owner];
    if (handler->event >= program->events.count || handler->busy > NOB_QUEUE ||
        (handler->state != NOB_NONE && handler->state >= script->state_count))
        return false;
    EventId id = program->event_ids[handler->event];
    const Event *event = &object_events[id];
    if (id == EVENT_MESSAGE && handler->filter >= program->messages.count)
        return false;
    if (id == EVENT_EVERY &&
        (handler->filter == script->top || !can_begin(program, owner, handler->filter, KIND_NONE)))
        return false;
    return handler->function != script->top &&
           can_begin(program, owner, handler->function,
                     event->header == HEADER_PARAMETER ? event->kind : VALUE_NONE);
}

static bool variables_are_sound(const Program *program, const NobScript *script) {
    const uint32_t *types = program_registers(program, script->top);
    if (program->functions.items[script->top].register_count <= script->variable_count ||
        types[NOB_ME] != KIND_OBJECT)
        return false;
    for (uint32_t i = 0; i < script->variable_count; i++) {
        const NobVariable *variable = &program->variables.items[script->first_variable + i];
        if (!is_name(program, variable->name) || variable->role > NOB_SAVED ||
            (types[NOB_FIRST_VARIABLE + i] == KIND_STRING &&
             variable->initial >= program->texts.count))
            return false;
    }
    return true;
}

static bool scripts_are_sound(const Program *program) {
    size_t variables = 0, handlers = 0, uses = 0;
    for (uint32_t i = 0; i < program->scripts.count; i++) {
        const NobScript *script = &program->scripts.items[i];
        if (!is_name(program, script->name) || !is_name(program, script->path) ||
            !take_run(&variables, script->first_variable, script->variable_count,
                      program->variables.count) ||
            !take_run(&handlers, script->first_handler, script->handler_count,
                      program->handlers.count) ||
            !take_run(&uses, script->first_use, script->use_count, program->uses.count) ||
            !can_begin(program, i, script->top, KIND_NONE) ||
            program->functions.items[script->top].is_sub ||
            (script->is_library && (script->handler_count || script->state_count)) ||
            !variables_are_sound(program, script))
            return false;
        for (uint32_t h = 0; h < script->handler_count; h++)
            if (!handler_is_sound(program, i, &program->handlers.items[script->first_handler + h]))
                return false;
    }
    for (size_t i = 0; i < program->uses.count; i++) {
        uint32_t used = program->uses.items[i];
        if (used >= program->scripts.count || !program->scripts.items[used].is_library)
            return false;
    }
    return true;
}

static bool places_are_sound(const Program *program) {
    for (uint32_t i = 0; i < program->scopes.count; i++) {
        const NobScope *scope = &program->scopes.items[i];
        if (!is_name(program, scope->name) || scope->script >= program->scripts.count ||
            (scope->caller != NOB_NONE && scope->caller >= i))
            return false;
    }
    for (size_t i = 0; i < program->places.count; i++)
        if (program->places.items[i].scope >= program->scopes.count)
            return false;
    return program->places.count > 0 || program->functions.count == 0;
}

/* Texts are in the order of their strings, so that no string is measured twice. Text 0 is "". */
static bool texts_are_sound(const Program *program) {
    const uint32_t *texts = program->texts.items;
    for (size_t i = 0; i < program->texts.count; i++)
        if (!is_name(program, texts[i]) || (i > 0 && texts[i] <= texts[i - 1]))
            return false;
    for (size_t i = 0; i < program->messages.count; i++)
        if (!is_name(program, program->messages.items[i]))
            return false;
    return program->texts.count > 0 && *program_string(program, texts[0]) == 0;
}

static const char *core_name(uint32_t id) {
    return id < CORE_BUILTIN_COUNT ? core_builtins[id].id : NULL;
}

static const char *stage_name(uint32_t id) {
    return id < STAGE_BUILTIN_COUNT ? stage_builtins[id].id : NULL;
}

static const char *field_name(uint32_t id) {
    return id < FIELD_COUNT ? object_fields[id].name : NULL;
}

static const char *event_name(uint32_t id) {
    return id < EVENT_COUNT ? object_events[id].name : NULL;
}

static bool resolve(const Program *program, const uint32_t *names, size_t count,
                    const char *(*known)(uint32_t), uint32_t **ids, Arena *arena, Error *error) {
    *ids = ARENA_NEW(arena, uint32_t, count + 1);
    if (!*ids)
        return error_no_memory(error);
    for (size_t i = 0; i < count; i++) {
        const char *name = string_pool_at(program->strings, names[i]);
        if (!name)
            return error_set(error, "its list of built-ins is damaged");
        uint32_t id = 0;
        while (known(id) && strcmp(known(id), name) != 0)
            id++;
        if (!known(id))
            return error_set(error, "it uses '%.80s', which needs a newer Tumblebrick", name);
        (*ids)[i] = id;
    }
    return true;
}

static bool find_tables(Program *program, Error *error) {
    const void *items = NULL;
    bool found = string_pool_open(&program->strings, &program->container, error);
#define X(name, Row, tag)                                                                          \
    found = found && container_array(&program->container, tag, sizeof(Row), &items,                \
                                     &program->name.count, error);                                 \
    program->name.items = items;
    NOB_TABLES(X)
#undef X
    return found;
}

bool program_open(Program *program, Bytes file, Arena *arena, Error *error) {
    *program = (Program){0};
    if (file.size > MAX_PROGRAM_BYTES)
        return error_set(error, "it is larger than %d MB", MAX_PROGRAM_BYTES >> 20);
#define RESOLVE(table, known, ids)                                                                 \
    resolve(program, program->table.items, program->table.count, known, &program->ids, arena, error)
    if (!container_open(&program->container, file, NOB_FORMAT, error) ||
        !find_tables(program, error) || !RESOLVE(cores, core_name, core_ids) ||
        !RESOLVE(stages, stage_name, stage_ids) || !RESOLVE(fields, field_name, field_ids) ||
        !RESOLVE(events, event_name, event_ids))
        return false;
#undef RESOLVE
    const char *damaged = !texts_are_sound(program)       ? "texts"
                          : !types_are_sound(program)     ? "types"
                          : !functions_are_sound(program) ? "functions"
                          : !scripts_are_sound(program)   ? "scripts"
                          : !places_are_sound(program)    ? "line numbers"
                                                          : NULL;
    if (damaged)
        return error_set(error, "its table of %s is damaged", damaged);
    return program_verify(program, error);
}
