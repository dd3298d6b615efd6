#include "noggin/compiler/symbol.h"

#include "noggin/compiler/compilation.h"

#include <string.h>

const Symbol keyword_symbols[] = {
#define KEYWORD(name, doc) {SYMBOL_KEYWORD, #name, .keyword_doc = (doc)},
#include "noggin/compiler/syntax/keywords.def"
#undef KEYWORD
};
const size_t keyword_count = COUNT_OF(keyword_symbols);

Symbol symbol_of_variable(Variable *variable) {
    return (Symbol){SYMBOL_VARIABLE, variable->name.text, variable->script, variable->name.span,
                    .variable = variable};
}

Symbol symbol_of_routine(Routine *routine) {
    return (Symbol){SYMBOL_ROUTINE, routine->name.text, routine->script, routine->name.span,
                    .routine = routine};
}

bool symbol_is_sub(const Symbol *symbol) {
    return (symbol->kind == SYMBOL_ROUTINE && symbol->routine->kind == ROUTINE_SUB) ||
           (symbol->kind == SYMBOL_BUILTIN && symbol->overloads->row->result == SHAPE_NONE);
}

static void write_variable(const Variable *variable, Buffer *text) {
    static const char *const keywords[] = {
        [ROLE_DIM] = "DIM ",     [ROLE_CONST] = "CONST ", [ROLE_PROPERTY] = "PROPERTY ",
        [ROLE_SAVED] = "SAVED ", [ROLE_PARAMETER] = "",   [ROLE_LOOP] = "",
        [ROLE_MEMBER] = ""};
    buffer_format(text, "%s%s", keywords[variable->role], variable->name.text);
    if (variable->type && variable->type->kind != TYPE_ERROR)
        buffer_format(text, " AS %s", variable->type->name);
    if (variable->value && (variable->role == ROLE_CONST || variable->role == ROLE_PARAMETER))
        buffer_format(text, " = %.*s", QUOTE(variable->script, variable->value->span));
}

static void write_routine(const Routine *routine, Buffer *text) {
    bool is_function = routine->kind == ROUTINE_FUNCTION;
    buffer_format(text, "%s %s", is_function ? "FUNCTION" : "SUB", routine->name.text);
    for (size_t i = 0; i < routine->parameters.count; i++) {
        buffer_append_text(text, i ? ", " : "(");
        write_variable(routine->parameters.items[i], text);
    }
    if (routine->parameters.count)
        buffer_append_text(text, ")");
    if (is_function)
        buffer_format(text, " AS %s", routine->result->name);
}

static void write_builtin(const Builtin *row, Buffer *text) {
    bool is_function = row->result != SHAPE_NONE;
    buffer_format(text, "%s%s", row->flags & BUILTIN_METHOD ? "object." : "", row->name);
    for (const BuiltinParameter *parameter = row->parameters; parameter->name; parameter++) {
        const char *before = parameter > row->parameters ? ", " : is_function ? "(" : " ";
        buffer_format(text, "%s%s AS %s", before, parameter->name, shape_name(parameter->shape));
        if (parameter->otherwise)
            buffer_format(text, " = %s", parameter->otherwise);
    }
    if (is_function)
        buffer_format(text, "%s AS %s", row->parameters->name ? ")" : "", shape_name(row->result));
}

static const char *value_kind_name(ValueKind kind) {
    return shape_name(shape_of_value(kind));
}

static void write_event(const Event *event, Buffer *text) {
    buffer_format(text, "ON %s", event->name);
    if (event->header == HEADER_FILTER)
        buffer_format(text, event->kind == VALUE_STRING ? " \"%s\"" : " %s", event->parameter);
    else if (event->header == HEADER_PARAMETER)
        buffer_format(text, "(%s AS %s)", event->parameter, value_kind_name(event->kind));
}

void symbol_write_signature(const Symbol *symbol, Buffer *text) {
    switch (symbol->kind) {
    case SYMBOL_VARIABLE: write_variable(symbol->variable, text); break;
    case SYMBOL_ROUTINE: write_routine(symbol->routine, text); break;
    case SYMBOL_BUILTIN:
        for (const Overload *overload = symbol->overloads; overload; overload = overload->next) {
            write_builtin(overload->row, text);
            buffer_append_text(text, overload->next ? "\n" : "");
        }
        break;
    case SYMBOL_FIELD:
        buffer_format(text, "object.%s AS %s", symbol->name,
                      value_kind_name(object_fields[symbol->field].kind));
        break;
    case SYMBOL_TYPE:
        buffer_format(text, "%s%s", symbol->type && symbol->type->record ? "TYPE " : "",
                      symbol->name);
        break;
    case SYMBOL_LIBRARY: buffer_format(text, "USE \"%s\"", symbol->script->name); break;
    case SYMBOL_STATE: buffer_format(text, "STATE %s", symbol->name); break;
    case SYMBOL_EVENT: write_event(&object_events[symbol->event], text); break;
    case SYMBOL_ASSET:
        buffer_format(text, "%s \"%s\"", symbol->asset ? asset_kind_noun(symbol->asset) : "choice",
                      symbol->name);
        break;
    default: buffer_append_text(text, symbol->name); break;
    }
}

static const char *line_start(const char *text, const char *at) {
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* The comment's mark, if the line has one; with `is_alone`, if that is all it has. */
static const char *comment_on(const char *line, bool is_alone) {
    const char *at = line + strspn(line, " \t");
    for (bool is_quoted = false; !is_alone && *at && *at != '\n' && (is_quoted || *at != '\'');
         at++)
        is_quoted ^= *at == '"';
    return *at == '\'' ? at : NULL;
}

static void write_comment(const char *mark, Buffer *text) {
    mark += strspn(mark, "' \t");
    buffer_format(text, "%.*s\n", (int)strcspn(mark, "\r\n"), mark);
}

/* The comment at the end of a name's line, or those just above it, or those that open a script. */
static void write_comments(const Symbol *symbol, Buffer *text) {
    const char *all = symbol->script->text, *line = line_start(all, all + symbol->span.start);
    const char *beside = symbol->span.end ? comment_on(line, false) : NULL;
    if (beside) {
        write_comment(beside, text);
        return;
    }
    while (line > all && comment_on(line_start(all, line - 1), true))
        line = line_start(all, line - 1);
    for (; comment_on(line, true); line = next_line(line))
        write_comment(comment_on(line, true), text);
}

static void write_builtin_doc(const Builtin *row, Buffer *text) {
    buffer_append_text(text, row->doc);
    for (const BuiltinParameter *parameter = row->parameters; parameter->name; parameter++)
        if (parameter->choices)
            buffer_format(text, " `%s` is one of: %s.", parameter->name, parameter->choices);
}

void symbol_write_doc(const Symbol *symbol, Buffer *text) {
    switch (symbol->kind) {
    case SYMBOL_BUILTIN:
        for (const Overload *overload = symbol->overloads; overload; overload = overload->next) {
            write_builtin_doc(overload->row, text);
            buffer_append_text(text, overload->next ? "\n\n" : "");
        }
        break;
    case SYMBOL_FIELD: buffer_append_text(text, object_fields[symbol->field].doc); break;
    case SYMBOL_EVENT: buffer_append_text(text, object_events[symbol->event].doc); break;
    case SYMBOL_KEYWORD: buffer_append_text(text, symbol->keyword_doc); break;
    default:
        if (symbol->script)
            write_comments(symbol, text);
        break;
    }
}
