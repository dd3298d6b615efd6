/* Warnings of names that nothing uses. A script with errors gets none, since a line that could not
 * be understood may well be the use. */
#include "noggin/compiler/check/checker.h"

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
    return script->is_library || (!stmt && !script->handlers.count && script->routines.count);
}

/* A play file may look at a top-level variable that no script reads, so setting it is a use. */
static void warn_of_top_names(Compilation *compilation, const Script *script) {
    for (size_t i = 0; i < script->variables.count; i++)
        if (!script->variables.items[i]->is_read && !script->variables.items[i]->is_assigned)
            warn_of_variable(compilation, script->variables.items[i]);
    for (size_t i = 0; i < script->routines.count; i++) {
        const Routine *routine = script->routines.items[i];
        if (!routine->is_used)
            warn(compilation, script, routine->kind == ROUTINE_SUB ? "SUB" : "FUNCTION",
                 &routine->name, "never used");
    }
    for (size_t i = 0; i < script->records.count; i++)
        if (!script->records.items[i]->is_used)
            warn(compilation, script, "TYPE", &script->records.items[i]->name, "never used");
    for (size_t i = 1; i < script->states.count; i++)
        if (!script->states.items[i]->is_entered)
            warn(compilation, script, "state", &script->states.items[i]->name,
                 "never entered: no BECOME leads to it");
}

void warn_of_unused(Compilation *compilation) {
    const Tree *tree = &compilation->tree;
    for (size_t i = 0; i < tree->routines.count; i++)
        if (tree->routines.items[i]->script->unit->error_count == 0)
            warn_of_locals(compilation, tree->routines.items[i]);
    for (size_t i = 0; compilation->error_count == 0 && i < tree->scripts.count; i++)
        if (!is_for_others(tree->scripts.items[i]))
            warn_of_top_names(compilation, tree->scripts.items[i]);
}
