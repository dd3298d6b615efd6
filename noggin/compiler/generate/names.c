#include "common/string_pool.h"
#include "noggin/compiler/generate/generator.h"

#include <stdlib.h>
#include <strings.h>

static uint32_t add_type(Generator *g, Kind kind, uint32_t item, const char *name) {
    ADD_ROW(
        g, types,
        (NobType){kind, string_pool_add(&g->strings, name), item, (uint32_t)g->members.count, 0});
    return (uint32_t)g->types.count - 1;
}

/* `known` has, for each item type, its list or its map. All objects are one type here, so
 * LIST OF Duck and LIST OF OBJECT are too. */
static uint32_t add_collection(Generator *g, uint32_t *known, Kind kind, const Type *type) {
    uint32_t item = type_number(g, type->item);
    if (!known[item])
        known[item] = add_type(g, kind, item, type->name);
    return known[item];
}

static void add_members(Generator *g) {
    const Record **records = ARENA_NEW(&g->arena, const Record *, g->types.count);
    for (size_t i = 0; i < g->tree->records.count; i++)
        records[type_number(g, g->tree->records.items[i]->type)] = g->tree->records.items[i];
    for (size_t i = 0; i < g->types.count; i++) {
        NobType *type = &g->types.items[i];
        type->first_member = (uint32_t)g->members.count;
        type->member_count = records[i] ? (uint32_t)records[i]->members.count : 0;
        for (size_t m = 0; m < type->member_count; m++) {
            const Variable *member = records[i]->members.items[m];
            ADD_ROW(g, members,
                    (NobMember){string_pool_add(&g->strings, member->name.text),
                                type_number(g, member->type)});
        }
    }
}

void names_add_types(Generator *g) {
    static const char *const plain[] = {"", "NUMBER", "BOOLEAN", "STRING", "OBJECT"};
    size_t most = NOB_FIXED_TYPES + g->tree->types.count;
    uint32_t *lists = ARENA_NEW(&g->arena, uint32_t, most);
    uint32_t *maps = ARENA_NEW(&g->arena, uint32_t, most);
    g->type_numbers = ARENA_NEW(&g->arena, uint32_t, most);
    g->free_registers = ARENA_NEW(&g->arena, uint32_t, most);
    for (Kind kind = KIND_NONE; kind < KIND_LIST; kind++)
        add_type(g, kind, KIND_NONE, plain[kind]);
    lists[KIND_NUMBER] = add_type(g, KIND_LIST, KIND_NUMBER, "LIST OF NUMBER");
    lists[KIND_STRING] = add_type(g, KIND_LIST, KIND_STRING, "LIST OF STRING");
    lists[KIND_OBJECT] = add_type(g, KIND_LIST, KIND_OBJECT, "LIST OF OBJECT");

    for (size_t i = 0; i < g->tree->types.count; i++) {
        const Type *type = g->tree->types.items[i];
        uint32_t *number = &g->type_numbers[i];
        switch (type->kind) {
        case TYPE_NUMBER: *number = KIND_NUMBER; break;
        case TYPE_BOOLEAN: *number = KIND_BOOLEAN; break;
        case TYPE_STRING: *number = KIND_STRING; break;
        case TYPE_LIST: *number = add_collection(g, lists, KIND_LIST, type); break;
        case TYPE_MAP: *number = add_collection(g, maps, KIND_MAP, type); break;
        case TYPE_RECORD: *number = add_type(g, KIND_RECORD, KIND_NONE, type->name); break;
        default: *number = KIND_OBJECT;
        }
    }
    add_members(g);
}

static int compare_names(const void *a, const void *b) {
    return strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

void names_add_messages(Generator *g) {
    ARRAY_OF(const char *) names = {0};
    for (size_t i = 0; i < g->tree->routines.count; i++) {
        const Routine *routine = g->tree->routines.items[i];
        if (routine->kind == ROUTINE_HANDLER && routine->event == EVENT_MESSAGE)
            (void)ARRAY_PUSH_IN(&g->arena, &names, routine->filter->string);
    }
    if (names.count)
        qsort(names.items, names.count, sizeof *names.items, compare_names);
    for (size_t i = 0; i < names.count; i++) {
        if (i == 0 || compare_names(&names.items[i - 1], &names.items[i]) != 0) {
            ADD_ROW(g, message_names, names.items[i]);
            ADD_ROW(g, messages, string_pool_add(&g->strings, names.items[i]));
        }
    }
}

uint32_t names_message(const Generator *g, const char *name) {
    const char **found =
        bsearch(&name, g->message_names.items, g->message_names.count, sizeof name, compare_names);
    return (uint32_t)(found - g->message_names.items);
}

static uint32_t *find_text(const Generator *g, const char *text) {
    uint32_t hash = 2166136261u;
    for (const char *at = text; *at; at++)
        hash = (hash ^ (uint8_t)*at) * 16777619u;
    for (;; hash++) {
        uint32_t *slot = &g->text_table[hash & (g->text_slots - 1)];
        if (!*slot || strcmp((char *)g->strings.data + g->texts.items[*slot - 1], text) == 0)
            return slot;
    }
}

uint32_t names_text(Generator *g, const char *text) {
    if (g->strings.failed)
        return 0;
    if (2 * g->texts.count >= g->text_slots) {
        g->text_slots = g->text_slots ? 4 * g->text_slots : 64;
        g->text_table = ARENA_NEW(&g->arena, uint32_t, g->text_slots);
        for (uint32_t i = 0; i < g->texts.count; i++)
            *find_text(g, (char *)g->strings.data + g->texts.items[i]) = i + 1;
    }
    uint32_t *slot = find_text(g, text);
    if (!*slot) {
        ADD_ROW(g, texts, string_pool_add(&g->strings, text));
        *slot = (uint32_t)g->texts.count;
    }
    return *slot - 1;
}

#define DEFINE_IMPORT(function, Id, table, numbers, name)                                          \
    uint32_t function(Generator *g, Id id) {                                                       \
        if (!g->numbers[id]) {                                                                     \
            ADD_ROW(g, table, string_pool_add(&g->strings, name));                                 \
            g->numbers[id] = (uint32_t)g->table.count;                                             \
        }                                                                                          \
        return g->numbers[id] - 1;                                                                 \
    }

DEFINE_IMPORT(names_core, CoreBuiltin, cores, core_numbers, core_builtins[id].id)
DEFINE_IMPORT(names_stage, StageBuiltin, stages, stage_numbers, stage_builtins[id].id)
DEFINE_IMPORT(names_field, FieldId, fields, field_numbers, object_fields[id].name)
DEFINE_IMPORT(names_event, EventId, events, event_numbers, object_events[id].name)
