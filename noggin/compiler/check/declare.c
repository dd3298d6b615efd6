/* The names that a script has at its top level. */
#include "noggin/compiler/check/checker.h"

#include "common/text.h"

static void declare(Compilation *compilation, Table *table, const Name *name, Symbol symbol) {
    const Symbol *first = table_get(table, name->word);
    if (!*name->text)
        return;
    if (!first) {
        table_set(table, &compilation->arena, name->word,
                  arena_copy(&compilation->arena, &symbol, sizeof symbol));
        return;
    }
    const Symbol *later = first->span.start > symbol.span.start ? first : &symbol;
    const Symbol *earlier = later == first ? &symbol : first;
    bool is_dim = later->kind == SYMBOL_VARIABLE && later->variable->role == ROLE_DIM;
    report_error(compilation, symbol.script, later->span,
                 "there is already a '%s', on line %u. Choose another name%s", earlier->name,
                 earlier->span.line, is_dim ? ", or to change that one leave out DIM" : "");
}

static void declare_record(Compilation *compilation, Record *record) {
    record->index = (uint32_t)compilation->tree.records.count;
    PUSH(compilation, &compilation->tree.records, record);
    record->type = NEW(compilation, Type);
    *record->type = (Type){.kind = TYPE_RECORD, .record = record, .name = record->name.text};
    if (text_has_word(PLAIN_TYPE_WORDS, record->name.text))
        report_error(compilation, record->script, record->name.span,
                     "'%s' is one of NOGGIN's own types. Choose another name", record->name.text);
    declare(compilation, &record->script->unit->types, &record->name,
            (Symbol){SYMBOL_TYPE, record->name.text, record->script, record->name.span,
                     .type = record->type});
    for (size_t i = 0; i < record->members.count; i++) {
        Variable *member = record->members.items[i];
        declare(compilation, &record->members_by_word, &member->name, symbol_of_variable(member));
    }
}

void declare_names(Compilation *compilation, Script *script) {
    Unit *unit = script->unit;
    for (size_t i = 0; i < script->variables.count; i++) {
        Variable *variable = script->variables.items[i];
        declare(compilation, &unit->values, &variable->name, symbol_of_variable(variable));
    }
    for (size_t i = 0; i < script->routines.count; i++) {
        Routine *routine = script->routines.items[i];
        declare(compilation, &unit->values, &routine->name, symbol_of_routine(routine));
    }
    for (size_t i = 0; i < script->states.count; i++) {
        State *state = script->states.items[i];
        declare(compilation, &unit->states, &state->name,
                (Symbol){SYMBOL_STATE, state->name.text, script, state->name.span, .state = state});
    }
    for (size_t i = 0; i < script->records.count; i++)
        declare_record(compilation, script->records.items[i]);
    for (size_t i = 0; i < script->uses.count; i++) {
        const Source *source = source_named(compilation, script->uses.items[i].name);
        script->uses.items[i].library = source ? source->script : NULL;
    }
}

void include_named_scripts(Compilation *compilation, const Script *script) {
    Table seen = {0};
    for (size_t i = 0; i < script->unit->type_names.count; i++) {
        const Name *name = &script->unit->type_names.items[i]->name;
        if (table_get(&seen, name->word) || look_up_record(script, name->word))
            continue;
        table_set(&seen, &compilation->arena, name->word, name->word);
        Source *source = source_of_type(compilation, name->text);
        if (source)
            source_include(compilation, source, script->unit->is_quiet);
    }
}
