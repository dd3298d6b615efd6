/* Warnings of names that nothing uses. A script with errors gets none, since a line that could not
 * be understood may well be the use. */
#include "noggin/compiler/check/checker.h"

#include <strings.h>

static void warn(Compilation *compilation, const Script *script, const char *what, const Name *name,
                 const char *fate) {
    if (name->text[0] != '_')
        report_warning(compilation, script, name->span, "the %s '%s' is %s", what, name->text,
                       fate);
}

static void warn_of_variable(Compilation *compilation, const Variable *variable) {
    static const char *const nouns[] = {[ROLE_DIM] = "variable",
                                        [ROLE_CONST] = "CONST",
                                        [ROLE_PROPERTY] = "PROPERTY",
                                        [ROLE_SAVED] = "variable",
                                        [ROLE_PARAMETER] = "parameter"};
    warn(compilation, variable->script, nouns[variable->role], &variable->name,
         variable->is_assigned ? "set, but its value is never used" : "never used");
}

static void warn_of_locals(Compilation *compilation, const Routine *routine) {
    for (size_t i = 0; i < routine->locals.count; i++) {
        const Variable *local = routine->locals.items[i];
        bool is_given = local->role == ROLE_PARAMETER;
        if (local->is_read || local->role == ROLE_LOOP ||
            (is_given && routine->kind == ROUTINE_HANDLER))
            continue;
        if (is_given && routine->kind == ROUTINE_MEANWHILE)
            report_warning(compilation, routine->script, routine->name.span,
                           "this MEANWHILE changes only its own copy of '%s'. To share a variable, "
                           "make it at the top level",
                           local->name.text);
        else
            warn_of_variable(compilation, local);
    }
}

/* A script that does nothing by itself is a library, even if none of those at hand USEs it. */
static bool is_for_others(const Script *script) {
    const Stmt *stmt = script->top->body;
    while (stmt && stmt->kind == STMT_DECLARE)
        stmt = stmt->next;
    return script->is_library || script->unit->is_shared ||
           (!stmt && !script->handlers.count && script->routines.count);
}

/* A play file may look at a top-level variable that no script reads, so setting it is a use. */
static void warn_of_top_names(Compilation *compilation, const Script *script) {
    for (size_t i = 0; i < script->variables.count; i++)
        if (!script->variables.items[i]->is_read && !script->variables.items[i]->is_assigned)
            warn_of_variable(compilation, script->variables.items[i]);
    for (size_t i = 0; i < script->records.count; i++)
        if (!script->records.items[i]->is_used)
            warn(compilation, script, "TYPE", &script->records.items[i]->name, "never used");
}

/* States that lead only to one another are never entered either. */
static void warn_of_states(Compilation *compilation, const Script *script) {
    ARRAY_OF(State *) reached = {0};
    for (size_t i = 0; i < script->states.count; i++) {
        State *state = script->states.items[i];
        state->is_entered |= i == 0;
        if (state->is_entered)
            PUSH(compilation, &reached, state);
    }
    while (reached.count) {
        const State *state = reached.items[--reached.count];
        for (size_t i = 0; i < state->leads_to.count; i++) {
            State *next = state->leads_to.items[i];
            if (!next->is_entered)
                PUSH(compilation, &reached, next);
            next->is_entered = true;
        }
    }
    for (size_t i = 0; i < script->states.count; i++)
        if (!script->states.items[i]->is_entered)
            warn(compilation, script, "state", &script->states.items[i]->name,
                 "never entered: no BECOME that can run leads to it");
}

/* In other engines, a SUB answers an event by its name. */
static void warn_of_routine(Compilation *compilation, const Routine *routine,
                            bool is_only_offered) {
    const char *name = routine->name.text;
    EventId event =
        strncasecmp(name, "On", 2) == 0 ? event_find(name + 2 + (name[2] == '_')) : EVENT_COUNT;
    if (event < EVENT_COUNT)
        report_warning(compilation, routine->script, routine->name.span,
                       "nothing calls '%s'. To answer the event, write ON %s ... END ON", name,
                       object_events[event].name);
    else if (!is_only_offered)
        warn(compilation, routine->script, routine->kind == ROUTINE_SUB ? "SUB" : "FUNCTION",
             &routine->name, "never used");
}

void warn_of_unused(Compilation *compilation) {
    const Tree *tree = &compilation->tree;
    for (size_t i = 0; i < tree->routines.count; i++)
        if (tree->routines.items[i]->script->unit->error_count == 0)
            warn_of_locals(compilation, tree->routines.items[i]);
    for (size_t i = 0; compilation->error_count == 0 && i < tree->scripts.count; i++) {
        const Script *script = tree->scripts.items[i];
        bool is_only_offered = is_for_others(script);
        if (!is_only_offered)
            warn_of_top_names(compilation, script);
        for (size_t j = 0; j < script->routines.count; j++)
            if (!script->routines.items[j]->is_used)
                warn_of_routine(compilation, script->routines.items[j], is_only_offered);
        warn_of_states(compilation, script);
    }
}
