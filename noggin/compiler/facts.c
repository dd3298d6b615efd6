/* What a scene needs to know of each script. */
#include "noggin/compiler/compilation.h"

#include <string.h>

static ValueKind plain_kind(const Type *type) {
    switch (type->kind) {
    case TYPE_NUMBER: return VALUE_NUMBER;
    case TYPE_BOOLEAN: return VALUE_BOOLEAN;
    case TYPE_STRING: return VALUE_STRING;
    case TYPE_OBJECT: return VALUE_OBJECT;
    default: return VALUE_NONE;
    }
}

static PropertyFacts property_facts(const Variable *variable) {
    bool is_list = variable->type->kind == TYPE_LIST;
    const Type *type = is_list ? variable->type->item : variable->type;
    PropertyFacts facts = {.name = variable->name.text,
                           .kind = plain_kind(type),
                           .script = type->script ? type->script->name : NULL};
    if (is_list && facts.kind != VALUE_NONE) {
        facts.item_kind = facts.kind;
        facts.kind = VALUE_LIST;
    }
    return facts;
}

static int compare_places(const void *first, const void *second) {
    uint32_t a = (*(Expr *const *)first)->span.start, b = (*(Expr *const *)second)->span.start;
    return (a > b) - (a < b);
}

static const LiteralFacts *literal_facts(Arena *arena, const Script *script) {
    const Exprs *literals = &script->unit->literals;
    LiteralFacts *facts = ARENA_NEW(arena, LiteralFacts, literals->count);
    if (literals->count)
        qsort(literals->items, literals->count, sizeof(Expr *), compare_places);
    Cursor cursor = {0};
    for (size_t i = 0; i < literals->count; i++) {
        const Expr *literal = literals->items[i];
        cursor_move(&cursor, script, literal->span.start);
        facts[i] = (LiteralFacts){literal->asset, literal->string, (int)literal->span.line,
                                  (int)cursor.column, literal->is_about_me};
    }
    return facts;
}

void facts_gather(Compilation *compilation, Script *script) {
    Arena *arena = &compilation->arena;
    Unit *unit = script->unit;
    PropertyFacts *properties = ARENA_NEW(arena, PropertyFacts, script->variables.count);
    size_t property_count = 0;
    for (size_t i = 0; i < script->variables.count; i++)
        if (script->variables.items[i]->role == ROLE_PROPERTY)
            properties[property_count++] = property_facts(script->variables.items[i]);

    const char **libraries = ARENA_NEW(arena, const char *, script->uses.count);
    for (size_t i = 0; i < script->uses.count; i++)
        libraries[i] = script->uses.items[i].library->name;

    ScriptFacts *facts = &unit->facts;
    facts->name = script->name;
    facts->is_library = script->is_library;
    facts->is_broken = unit->error_count > 0;
    facts->properties = properties;
    facts->property_count = property_count;
    facts->libraries = libraries;
    facts->library_count = script->uses.count;
    facts->literals = literal_facts(arena, script);
    facts->literal_count = unit->literals.count;
}

const ScriptFacts *compilation_script(const Compilation *compilation, const char *name) {
    for (size_t i = 0; i < compilation->tree.scripts.count; i++)
        if (strcmp(compilation->tree.scripts.items[i]->name, name) == 0)
            return &compilation->tree.scripts.items[i]->unit->facts;
    return NULL;
}
