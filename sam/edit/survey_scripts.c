#include "sam/edit/survey.h"

#include "noggin/compiler/compilation.h"

#include <glib.h>

static void add_diagnostic(Survey *survey, const Diagnostic *diagnostic) {
    const Script *script = diagnostic->script;
    Finding finding = {.path = arena_string(&survey->arena, script->short_path),
                       .line = (int)diagnostic->span.line,
                       .is_error = diagnostic->is_error,
                       .message = arena_string(&survey->arena, diagnostic->message)};
    if (finding.line) {
        Cursor cursor = {0};
        cursor_move(&cursor, script, diagnostic->span.start);
        finding.column = (int)cursor.column;
        finding.length = (int)g_utf8_strlen(script->text + diagnostic->span.start,
                                            diagnostic->span.end - diagnostic->span.start);
    }
    ARRAY_PUSH_IN(&survey->arena, &survey->findings, finding);
}

static void add_property(Survey *survey, Variable *variable, const PropertyFacts *facts) {
    Arena *arena = &survey->arena;
    const Script *script = variable->script;
    Span value = variable->value ? variable->value->span : (Span){0};
    Symbol symbol = symbol_of_variable(variable);
    Buffer doc = {0};
    symbol_write_doc(&symbol, &doc);
    ARRAY_PUSH_IN(
        arena, &survey->properties,
        (SurveyProperty){arena_string(arena, script->name), arena_string(arena, facts->name),
                         arena_copy(arena, script->text + value.start, value.end - value.start),
                         arena_string(arena, buffer_text(&doc)), facts->kind, facts->item_kind,
                         facts->script ? arena_string(arena, facts->script) : NULL});
    buffer_free(&doc);
}

void survey_add_scripts(Survey *survey, Compilation *compilation) {
    for (size_t i = 0; i < compilation->diagnostics.count; i++)
        add_diagnostic(survey, &compilation->diagnostics.items[i]);
    for (size_t i = 0; i < compilation->tree.scripts.count; i++) {
        const Script *script = compilation->tree.scripts.items[i];
        const ScriptFacts *facts = &script->unit->facts;
        for (size_t j = 0, at = 0; j < script->variables.count && at < facts->property_count; j++)
            if (script->variables.items[j]->role == ROLE_PROPERTY)
                add_property(survey, script->variables.items[j], &facts->properties[at++]);
    }
}
