/* The order of checking. Each step is done for every script before the next begins, since scripts
 * may use one another's types, variables and routines in circles. */
#include "noggin/compiler/check/checker.h"

#include "common/folder.h"

typedef ARRAY_OF(Script *) Scripts;

static void enter_script(Checker *checker, Script *script, Frame *frame) {
    *frame = (Frame){.routine = script->top};
    checker->at = (Position){script, frame, UINT32_MAX};
}

static void report_missing_library(Checker *checker, const Use *use, Place place) {
    const char *stem = path_stem(&checker->compilation->arena, use->name);
    if (source_named(checker->compilation, stem))
        check_error(checker, use->span, "leave out the library's folder and its ending: USE \"%s\"",
                    stem);
    else
        check_error(checker, use->span, "there is no library '%.100s': no script has that name.%s",
                    use->name, suggest(checker, place, use->name));
}

static void order_scripts(Checker *checker, Script *script, int depth, Scripts *order);

/* Whether the USE can be kept. */
static bool follow_use(Checker *checker, Script *script, const Use *use, int depth,
                       Scripts *order) {
    Script *library = use->library;
    Place place = {.kind = PLACE_ASSET, .asset = ASSET_SCRIPT};
    checker->at.script = script;
    probe_name(
        checker, &place, use->span,
        (Symbol){library ? SYMBOL_LIBRARY : SYMBOL_NONE, use->name, library, .span.line = 1});
    if (!library) {
        report_missing_library(checker, use, place);
    } else if (library == script) {
        check_error(checker, use->span, "a script cannot USE itself");
    } else if (library->unit->use_walk == USES_OPEN) {
        check_error(checker, use->span,
                    "these USEs go round in a circle, since \"%s\" leads back to \"%s\". Move what "
                    "they share to a library of its own",
                    library->name, script->name);
    } else if (depth >= MAX_NESTING) {
        check_error(checker, use->span,
                    "this is nested too deeply: the limit is %d libraries, each using the next",
                    MAX_NESTING);
    } else {
        library->is_library = true;
        library->unit->user = library->unit->user ? library->unit->user : script;
        order_scripts(checker, library, depth + 1, order);
        return true;
    }
    script->unit->is_incomplete = true;
    return false;
}

/* Adds a script after its libraries, and leaves it with just its sound USEs, each once. */
static void order_scripts(Checker *checker, Script *script, int depth, Scripts *order) {
    if (script->unit->use_walk != USES_UNSEEN)
        return;
    script->unit->use_walk = USES_OPEN;
    Table kept = {0};
    for (size_t i = 0; i < script->uses.count; i++) {
        Use use = script->uses.items[i];
        if (!follow_use(checker, script, &use, depth, order) || table_get(&kept, use.library))
            continue;
        script->uses.items[kept.count] = use;
        table_set(&kept, &checker->compilation->arena, use.library, use.library);
    }
    script->uses.count = kept.count;
    script->unit->use_walk = USES_DONE;
    PUSH(checker->compilation, order, script);
}

static void resolve_written_types(Checker *checker, const Variables *variables) {
    for (size_t i = 0; i < variables->count; i++) {
        Variable *variable = variables->items[i];
        if (variable->written_type)
            variable->type = type_resolve(checker, variable->written_type);
        probe_name(checker, NULL, variable->name.span, symbol_of_variable(variable));
    }
}

static void resolve_signatures(Checker *checker, Script *script) {
    resolve_written_types(checker, &script->variables);
    for (size_t i = 0; i < script->records.count; i++)
        resolve_written_types(checker, &script->records.items[i]->members);
    for (size_t i = 0; i < script->routines.count; i++) {
        Routine *routine = script->routines.items[i];
        resolve_written_types(checker, &routine->parameters);
        routine->result = routine->has_broken_header ? checker->error
                          : routine->written_result ? type_resolve(checker, routine->written_result)
                                                    : checker->none;
        probe_name(checker, NULL, routine->name.span, symbol_of_routine(routine));
    }
}

static void resolve_variables(Checker *checker, Script *script) {
    for (size_t i = 0; i < script->variables.count; i++)
        resolve_outer_variable(checker, script->variables.items[i]);
    for (size_t i = 0; i < script->routines.count; i++) {
        const Variables *parameters = &script->routines.items[i]->parameters;
        for (size_t j = 0; j < parameters->count; j++) {
            Variable *parameter = parameters->items[j];
            resolve_outer_variable(checker, parameter);
            if (j > 0 && !parameter->value && parameters->items[j - 1]->value)
                check_error(
                    checker, parameter->name.span,
                    "'%s' needs a value too, since parameters that may be left out come last",
                    parameter->name.text);
        }
    }
}

static void refuse_in_library(Checker *checker, Span span, const char *what) {
    const Script *script = checker->at.script;
    if (script->is_library)
        check_error(checker, span, "a library has no %s, and this is one because %s USEs it", what,
                    script->unit->user->short_path);
}

static void check_filter(Checker *checker, const Routine *handler, const Event *event) {
    Expr *filter = handler->filter;
    if (event->header != HEADER_FILTER) {
        if (filter && event->header == HEADER_PARAMETER)
            check_error(checker, filter->span, "write ON %s(%s), and test '%s' inside it with IF",
                        event->name, event->parameter, event->parameter);
        else if (filter)
            check_error(checker, filter->span, "only RESTART or QUEUE can follow ON %s",
                        event->name);
        return;
    }
    bool is_named = event->kind == VALUE_STRING;
    if (!filter) {
        check_error(checker, handler->name.span, "ON %s needs its %s: ON %s %s", event->name,
                    event->parameter, event->name, is_named ? "\"done\"" : "2");
        return;
    }
    if (is_named && filter->kind == EXPR_NAME && !filter->left && !filter->is_called &&
        look_up(checker, (Place){.kind = PLACE_VALUE}, filter->name).kind == SYMBOL_NONE) {
        check_error(checker, filter->span, "a message's name goes in quotes: ON Message \"%s\"",
                    filter->name->text);
        return;
    }
    check_expr_as(checker, filter, is_named ? checker->string : checker->number,
                  is_named ? "a message's name" : "the seconds of ON Every");
    fold_constant(checker, filter);
    note_message(checker, &checker->heard, filter);
    if (is_named && filter->type == checker->string && filter->kind != EXPR_STRING)
        check_error(checker, filter->span, "a message's name must be text in quotes, or a CONST");
    else if (!is_named && filter->kind == EXPR_NUMBER && filter->number <= 0)
        check_error(checker, filter->span,
                    "ON Every needs more than 0 seconds. For every frame, write ON Tick");
}

static void check_event_parameters(Checker *checker, Routine *handler, const Event *event) {
    Variables *parameters = &handler->parameters;
    size_t most = event->header == HEADER_PARAMETER;
    if (parameters->count > most)
        check_error(checker, parameters->items[most]->name.span, "ON %s gives %s", event->name,
                    most ? "only one value" : "no value, so it takes no name in brackets");
    if (!most)
        return;
    Type *type = type_of_shape(checker, shape_of_value(event->kind), NULL);
    if (parameters->count == 0) {
        Variable *unnamed = NEW(checker->compilation, Variable);
        *unnamed = (Variable){
            .name = {"", words_intern_text(&checker->compilation->words, ""), handler->name.span},
            .role = ROLE_PARAMETER,
            .script = handler->script};
        PUSH(checker->compilation, parameters, unnamed);
    }
    Variable *parameter = parameters->items[0];
    Type *written = parameter->written_type ? type_resolve(checker, parameter->written_type) : type;
    if (parameter->value || (written != type && written != checker->error))
        check_error(checker, parameter->name.span, "ON %s always gives %s, so write just ON %s(%s)",
                    event->name, type_phrase(checker, type), event->name, parameter->name.text);
    parameter->type = written;
}

static void check_handler(Checker *checker, Routine *handler) {
    if (!handler->state)
        refuse_in_library(checker, handler->name.span, "handlers");
    for (size_t i = 0; i < handler->parameters.count; i++)
        handler->parameters.items[i]->type = checker->error;
    Place place = {.kind = PLACE_EVENT};
    if (look_up(checker, place, &handler->name).kind == SYMBOL_NONE) {
        report_unknown(checker, place, &handler->name);
    } else {
        checker->at.script->unit->facts.handles[handler->event] = true;
        check_filter(checker, handler, &object_events[handler->event]);
        check_event_parameters(checker, handler, &object_events[handler->event]);
    }
    check_body(checker, handler, NULL);
}

static void check_bodies(Checker *checker, Script *script) {
    for (size_t i = 0; i < script->variables.count; i++) {
        const Variable *variable = script->variables.items[i];
        if (variable->role == ROLE_SAVED)
            check_savable(checker, variable);
        else if (variable->role == ROLE_PROPERTY)
            refuse_in_library(checker, variable->name.span, "PROPERTY");
    }
    for (size_t i = 0; i < script->states.count; i++)
        refuse_in_library(checker, script->states.items[i]->name.span, "states");
    checker->at.declared = 0;
    check_body(checker, script->top, NULL);
    checker->at.declared = UINT32_MAX;
    for (size_t i = 0; i < script->routines.count; i++)
        check_body(checker, script->routines.items[i], NULL);
    for (size_t i = 0; i < script->handlers.count; i++)
        check_handler(checker, script->handlers.items[i]);
}

void check_program(Compilation *compilation) {
    Checker checker = {.compilation = compilation};
    types_init(&checker);
    Scripts order = {0};
    for (size_t i = 0; i < compilation->tree.scripts.count; i++)
        order_scripts(&checker, compilation->tree.scripts.items[i], 0, &order);

    void (*const steps[])(Checker *, Script *) = {resolve_signatures, resolve_variables,
                                                  check_bodies};
    for (size_t step = 0; step < COUNT_OF(steps); step++) {
        for (size_t i = 0; i < order.count; i++) {
            Frame frame;
            enter_script(&checker, order.items[i], &frame);
            steps[step](&checker, order.items[i]);
        }
    }
    warn_of_unused(compilation);
    if (compilation->error_count == 0)
        warn_of_lost_messages(&checker);
}
