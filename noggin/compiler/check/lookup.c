/* What a name means in a place. A script's own names come first, then its libraries', and those
 * that are built in last, so that a new built-in never changes an old script. */
#include "noggin/compiler/check/checker.h"

#include "common/text.h"

/* `ME.x` is the field even where the script has an `x`. These have always been fields; one that
 * was added later gives way, as any built-in does. */
static const char first_fields[] =
    "name sprite parent x y z width height visible alpha scale angle "
    "flip tint frame text parallax touchable draggable vx vy gravity "
    "solid rate";

static Symbol symbol_or_none(const Symbol *symbol) {
    return symbol ? *symbol : (Symbol){0};
}

static Symbol builtin_symbol(const Overload *overloads) {
    return overloads ? (Symbol){SYMBOL_BUILTIN, overloads->row->name, .overloads = overloads}
                     : (Symbol){0};
}

/* Reports a name that two libraries have, if there is a checker to report to. */
static const Symbol *find_in_libraries(Checker *checker, const Script *script, const Name *name,
                                       bool is_type) {
    const Symbol *found = NULL;
    for (size_t i = 0; i < script->uses.count; i++) {
        const Script *library = script->uses.items[i].library;
        const Symbol *symbol =
            library
                ? table_get(is_type ? &library->unit->types : &library->unit->values, name->word)
                : NULL;
        if (symbol && found && checker) {
            check_error(
                checker, name->span, "the libraries \"%s\" and \"%s\" both have a '%s'. %s%s%s%s",
                found->script->name, library->name, name->text,
                is_type ? "Rename one of them" : "Say which: ", is_type ? "" : library->type->name,
                is_type ? "" : ".", is_type ? "" : name->text);
            break;
        }
        found = found ? found : symbol;
    }
    return found;
}

const Symbol *look_up_record(const Script *script, const Word *word) {
    const Symbol *own = table_get(&script->unit->types, word);
    return own ? own : find_in_libraries(NULL, script, &(Name){.word = (Word *)word}, true);
}

static Symbol find_value(Checker *checker, const Name *name) {
    const Script *script = checker->at.script;
    if (name->word->local)
        return symbol_of_variable(name->word->local);
    const Symbol *symbol = table_get(&script->unit->values, name->word);
    if (!symbol ||
        (symbol->kind == SYMBOL_VARIABLE && symbol->variable->index >= checker->at.declared))
        symbol = find_in_libraries(checker, script, name, false);
    if (symbol)
        return *symbol;
    return builtin_symbol(name->word->builtins);
}

static Symbol find_member(Place place, const Name *name) {
    const Type *owner = place.owner;
    if (owner->record)
        return symbol_or_none(table_get(&owner->record->members_by_word, name->word));
    if (owner->kind != TYPE_OBJECT)
        return (Symbol){0};
    const Symbol *own = owner->script ? table_get(&owner->script->unit->values, name->word) : NULL;
    if (own &&
        !(place.is_me && own->kind == SYMBOL_VARIABLE && text_has_word(first_fields, name->text)))
        return *own;
    FieldId field = field_find(name->text);
    return field < FIELD_COUNT ? (Symbol){SYMBOL_FIELD, object_fields[field].name, .field = field}
                               : builtin_symbol(name->word->methods);
}

static Symbol find_type(Checker *checker, const Name *name) {
    Type *plain[] = {checker->number, checker->boolean, checker->string, checker->object};
    for (size_t i = 0; i < COUNT_OF(plain); i++)
        if (text_same_word(plain[i]->name, name->text))
            return (Symbol){SYMBOL_TYPE, plain[i]->name, .type = plain[i]};
    const Symbol *record = table_get(&checker->at.script->unit->types, name->word);
    if (!record)
        record = find_in_libraries(checker, checker->at.script, name, true);
    if (record)
        return *record;
    const Source *source = source_of_type(checker->compilation, name->text);
    if (!source || !source->script)
        return (Symbol){0};
    return (Symbol){SYMBOL_TYPE, source->type_name, source->script, .span.line = 1,
                    .type = source->script->type};
}

static Symbol find_event(const Name *name) {
    EventId event = event_find(name->text);
    return event < EVENT_COUNT ? (Symbol){SYMBOL_EVENT, object_events[event].name, .event = event}
                               : (Symbol){0};
}

static Symbol find(Checker *checker, Place place, const Name *name) {
    switch (place.kind) {
    case PLACE_VALUE: return find_value(checker, name);
    case PLACE_MEMBER: return find_member(place, name);
    case PLACE_LIBRARY: return symbol_or_none(table_get(&place.library->unit->values, name->word));
    case PLACE_TYPE: return find_type(checker, name);
    case PLACE_STATE:
        return symbol_or_none(table_get(&checker->at.script->unit->states, name->word));
    default: return find_event(name);
    }
}

Symbol look_up(Checker *checker, Place place, const Name *name) {
    Symbol symbol = find(checker, place, name);
    probe_name(checker, &place, name->span, symbol);
    return symbol;
}

const Script *look_up_library(Checker *checker, const Name *name) {
    const Script *script = checker->at.script;
    for (size_t i = 0; i < script->uses.count; i++) {
        Script *library = script->uses.items[i].library;
        if (!text_same_word(library->type->name, name->text))
            continue;
        Symbol other = find_value(checker, name);
        if (other.kind == SYMBOL_VARIABLE ||
            (other.kind == SYMBOL_ROUTINE && other.routine->kind == ROUTINE_FUNCTION))
            return NULL;
        probe_name(checker, &(Place){.kind = PLACE_VALUE}, name->span,
                   (Symbol){SYMBOL_LIBRARY, library->type->name, library, .span.line = 1});
        return library;
    }
    return NULL;
}
