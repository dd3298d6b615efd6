/* All that may be written in a place: for suggestions, and for an editor's completion. */
#include "noggin/compiler/check/checker.h"

#include <string.h>

typedef struct {
    Compilation *compilation;
    Symbols symbols;
} Choices;

static void add(Choices *choices, Symbol symbol) {
    if (*symbol.name)
        PUSH(choices->compilation, &choices->symbols, symbol);
}

static void add_variables(Choices *choices, const Variables *variables, size_t count) {
    for (size_t i = 0; i < variables->count && i < count; i++)
        add(choices, symbol_of_variable(variables->items[i]));
}

static void add_values(Choices *choices, const Script *script, size_t variable_count) {
    add_variables(choices, &script->variables, variable_count);
    for (size_t i = 0; i < script->routines.count; i++)
        add(choices, symbol_of_routine(script->routines.items[i]));
}

static void add_builtins(Choices *choices, const Builtin *rows, size_t count, bool are_methods) {
    for (size_t i = 0; i < count; i++) {
        const Word *word = words_intern_text(&choices->compilation->words, rows[i].name);
        const Overload *first = are_methods ? word->methods : word->builtins;
        if (first && first->row == &rows[i])
            add(choices, (Symbol){SYMBOL_BUILTIN, rows[i].name, .overloads = first});
    }
}

static void add_visible_values(Choices *choices, const Checker *checker) {
    const Script *script = checker->at.script;
    for (size_t i = checker->locals.count; i > 0; i--)
        add(choices, symbol_of_variable(checker->locals.items[i - 1]));
    add_values(choices, script, checker->at.declared);
    for (size_t i = 0; i < script->uses.count; i++)
        add_values(choices, script->uses.items[i].library, SIZE_MAX);
    add_builtins(choices, core_builtins, CORE_BUILTIN_COUNT, false);
    add_builtins(choices, stage_builtins, STAGE_BUILTIN_COUNT, false);
    for (size_t i = 0; i < keyword_count; i++)
        add(choices, keyword_symbols[i]);
}

static void add_members(Choices *choices, const Type *owner) {
    if (owner->record)
        add_variables(choices, &owner->record->members, SIZE_MAX);
    if (owner->script)
        add_values(choices, owner->script, SIZE_MAX);
    if (owner->kind != TYPE_OBJECT)
        return;
    for (FieldId field = 0; field < FIELD_COUNT; field++)
        add(choices, (Symbol){SYMBOL_FIELD, object_fields[field].name, .field = field});
    add_builtins(choices, stage_builtins, STAGE_BUILTIN_COUNT, true);
}

static void add_records(Choices *choices, Script *script) {
    for (size_t i = 0; i < script->records.count; i++) {
        const Record *record = script->records.items[i];
        add(choices, (Symbol){SYMBOL_TYPE, record->name.text, script, record->name.span,
                              .type = record->type});
    }
}

static void add_words(Choices *choices, SymbolKind kind, const char *words) {
    for (size_t length; (length = strcspn(words, " ")); words += length + (words[length] == ' '))
        add(choices,
            (Symbol){kind, arena_copy(&choices->compilation->arena, words, length), .type = NULL});
}

static void add_types(Choices *choices, Script *script) {
    add_records(choices, script);
    for (size_t i = 0; i < script->uses.count; i++)
        add_records(choices, script->uses.items[i].library);
    add_words(choices, SYMBOL_TYPE, PLAIN_TYPE_WORDS " LIST MAP");
    for (size_t i = 0; i < choices->compilation->sources.count; i++) {
        const Source *source = &choices->compilation->sources.items[i];
        if (!source->script || !source->script->is_library)
            add(choices, (Symbol){SYMBOL_TYPE, source->type_name, .script = source->script});
    }
}

static void add_assets(Choices *choices, AssetKind kind, const Script *script) {
    const Compilation *compilation = choices->compilation;
    const AssetCatalogue *assets = compilation->options.assets;
    if (kind == ASSET_SCRIPT) {
        for (size_t i = 0; i < compilation->sources.count; i++)
            if (compilation->sources.items[i].script != script)
                add(choices,
                    (Symbol){SYMBOL_ASSET, compilation->sources.items[i].name, .asset = kind});
        return;
    }
    const char *name;
    for (size_t i = 0; assets && (name = assets->name(assets->context, kind, i)); i++)
        add(choices, (Symbol){SYMBOL_ASSET, name, .asset = kind});
}

static void add_messages(Choices *choices) {
    const Tree *tree = &choices->compilation->tree;
    for (size_t i = 0; i < tree->routines.count; i++) {
        const Expr *filter = tree->routines.items[i]->filter;
        if (filter && filter->kind == EXPR_STRING)
            add(choices, (Symbol){SYMBOL_ASSET, filter->string, .type = NULL});
    }
}

Symbols place_choices(Checker *checker, Place place) {
    Choices choices = {.compilation = checker->compilation};
    Script *script = checker->at.script;
    switch (place.kind) {
    case PLACE_VALUE: add_visible_values(&choices, checker); break;
    case PLACE_MEMBER: add_members(&choices, place.owner); break;
    case PLACE_LIBRARY: add_values(&choices, place.library, SIZE_MAX); break;
    case PLACE_TYPE: add_types(&choices, script); break;
    case PLACE_ASSET: add_assets(&choices, place.asset, script); break;
    case PLACE_CHOICE: add_words(&choices, SYMBOL_ASSET, place.choices); break;
    case PLACE_MESSAGE: add_messages(&choices); break;
    case PLACE_STATE:
        for (size_t i = 0; i < script->states.count; i++) {
            State *state = script->states.items[i];
            add(&choices,
                (Symbol){SYMBOL_STATE, state->name.text, script, state->name.span, .state = state});
        }
        break;
    case PLACE_EVENT:
        for (EventId event = 0; event < EVENT_COUNT; event++)
            add(&choices, (Symbol){SYMBOL_EVENT, object_events[event].name, .event = event});
        break;
    }
    return choices.symbols;
}

void probe_name(Checker *checker, const Place *place, Span span, Symbol meaning) {
    Probe *probe = checker->compilation->options.probe;
    if (!probe || checker->at.script->index != 0 || probe->offset < span.start ||
        probe->offset > span.end || probe->span.line)
        return;
    probe->span = span;
    probe->meaning = meaning;
    if (place)
        probe->choices = place_choices(checker, *place);
}
