/* What to say of a name that means nothing where it is. */
#include "noggin/compiler/check/checker.h"

#include "common/text.h"
#include "noggin/compiler/habits.h"

/* Names compared in one compilation. Without an end to it, many mistakes among many names would
 * take as long as the one number times the other. */
enum { MAX_SEARCH_WORK = 200000 };

#define FORMAT(checker, ...) arena_format(&(checker)->compilation->arena, __VA_ARGS__)

static bool may_search(Checker *checker, size_t names) {
    bool may = checker->search_work < MAX_SEARCH_WORK && !checker->at.script->unit->is_quiet;
    checker->search_work += may ? names : 0;
    return may;
}

static bool suits(const Symbol *symbol, Usage usage) {
    if (symbol->kind == SYMBOL_VARIABLE || symbol->kind == SYMBOL_FIELD || usage == USAGE_TARGET)
        return symbol->kind == SYMBOL_VARIABLE || symbol->kind == SYMBOL_FIELD;
    if (symbol->kind == SYMBOL_KEYWORD)
        return text_has_word("TRUE FALSE NOTHING", symbol->name) == (usage == USAGE_VALUE);
    return usage == USAGE_STATEMENT || !symbol_is_sub(symbol);
}

const char *suggest(Checker *checker, Place place, const char *wanted) {
    if (!may_search(checker, 0))
        return "";
    Symbols choices = place_choices(checker, place);
    checker->search_work += choices.count;
    Suggestion suggestion = {.wanted = wanted};
    for (size_t i = 0; i < choices.count; i++)
        if (suits(&choices.items[i], place.usage))
            suggestion_offer(&suggestion, choices.items[i].name);
    char phrase[NAME_SIZE];
    return arena_string(&checker->compilation->arena, suggestion_phrase(&suggestion, phrase));
}

static bool is_excused_in(const Script *script, const Word *word) {
    return script->unit->is_incomplete || table_get(&script->unit->excused, word);
}

/* Whether a line that could not be read may be where the name comes from. */
static bool is_excused(const Checker *checker, Place place, const Word *word) {
    const Script *script = checker->at.script;
    if (place.kind == PLACE_MEMBER) {
        script = place.owner->record ? place.owner->record->script : place.owner->script;
        return script && is_excused_in(script, word);
    }
    for (size_t i = 0; i < script->uses.count; i++)
        if (is_excused_in(script->uses.items[i].library, word))
            return true;
    return place.kind != PLACE_EVENT && is_excused_in(script, word);
}

static const char *habit_advice(Checker *checker, HabitPlace place, const Name *name) {
    const Habit *habit = habit_find(place, name->text);
    return habit ? FORMAT(checker, " %s", habit->advice) : NULL;
}

static const Script *script_that_has(Checker *checker, const Word *word, bool is_library) {
    const Tree *tree = &checker->compilation->tree;
    if (!may_search(checker, tree->scripts.count))
        return NULL;
    for (size_t i = 0; i < tree->scripts.count; i++) {
        const Script *script = tree->scripts.items[i];
        if (script->is_library == is_library && table_get(&script->unit->values, word))
            return script;
    }
    return NULL;
}

static const Variable *local_out_of_sight(Checker *checker, const Word *word) {
    for (const Frame *frame = checker->at.frame; frame; frame = frame->outer) {
        const Variables *locals = &frame->routine->locals;
        for (size_t i = may_search(checker, locals->count) ? locals->count : 0; i > 0; i--)
            if (locals->items[i - 1]->name.word == word)
                return locals->items[i - 1];
    }
    return NULL;
}

/* Where the name does mean something, or NULL. */
static const char *value_elsewhere(Checker *checker, const Name *name) {
    const Script *script = checker->at.script, *library;
    const Symbol *below = table_get(&script->unit->values, name->word);
    const Variable *local = local_out_of_sight(checker, name->word);
    if (below)
        return FORMAT(checker, " It is not made until line %u. Move that line above this one",
                      below->span.line);
    if (local)
        return FORMAT(checker,
                      " The one on line %u lasts only to the end of its block. To use it "
                      "here, make it with DIM above that block",
                      local->name.span.line);
    if (table_get(&script->unit->states, name->word))
        return FORMAT(checker, " To enter that state, write BECOME %s", name->text);
    if ((library = script_that_has(checker, name->word, true)))
        return FORMAT(checker, " It is in a library: add USE \"%s\"", library->name);
    if (habit_find(HABIT_VALUE, name->text))
        return habit_advice(checker, HABIT_VALUE, name);
    if (!script->is_library && (name->word->methods || field_find(name->text) < FIELD_COUNT))
        return FORMAT(checker, " For this object's, write ME.%s%s", name->text,
                      name->word->methods ? "" : ". For a variable, make it first with DIM");
    if (event_find(name->text) < EVENT_COUNT && *name->text >= 'A' && *name->text <= 'Z')
        return FORMAT(checker, " That is an event. Put what is to happen between ON %s and END ON",
                      object_events[event_find(name->text)].name);
    if (source_of_type(checker->compilation, name->text))
        return FORMAT(checker,
                      " That is the name of a script. To reach an object that runs it, add "
                      "PROPERTY %s AS %s and set that in the scene",
                      name->text, source_of_type(checker->compilation, name->text)->type_name);
    return NULL;
}

static void report_unknown_value(Checker *checker, Place place, const Name *name) {
    Routine *routine = checker->at.frame->routine;
    if (table_get(&checker->unknown, name->word) == routine)
        return;
    Arena *arena = &checker->compilation->arena;
    const char *advice = value_elsewhere(checker, name);
    const char *guess = advice ? "" : suggest(checker, place, name->text);
    /* A misspelling is a mistake each time, but one missing DIM is one mistake. */
    if (!*guess)
        table_set(&checker->unknown, arena, name->word, routine);
    if (!advice && !*guess && place.usage == USAGE_TARGET) {
        advice = FORMAT(checker, " To make a new variable, write DIM %s = ...", name->text);
        table_set(&checker->at.script->unit->excused, arena, name->word, name->word);
    } else if (!advice && !*guess) {
        advice = place.usage == USAGE_STATEMENT
                     ? " It is neither built in nor one of this script's SUBs"
                     : " If it is a variable, make it with DIM. If it is text, put it in quotes";
    }
    check_error(checker, name->span, "there is no '%s'.%s", name->text, advice ? advice : guess);
}

static const char *member_advice(Checker *checker, Place place, const Name *name) {
    const Type *owner = place.owner;
    bool has_members = owner->record || owner->kind == TYPE_OBJECT;
    const Script *script =
        owner == checker->object ? script_that_has(checker, name->word, false) : NULL;
    if (script)
        return FORMAT(checker, " If this is %s, write (thing AS %s).%s",
                      type_phrase(checker, script->type), script->type->name, name->text);
    const char *guess = suggest(checker, place, name->text);
    const char *habit = owner->record ? NULL : habit_advice(checker, HABIT_MEMBER, name);
    if (habit || *guess)
        return habit ? habit : guess;
    if (name->word->builtins) {
        const char *builtin = name->word->builtins->row->name;
        return FORMAT(checker, " %s needs no dot: write it first, and the values after it",
                      builtin);
    }
    if (owner->kind == TYPE_MAP)
        return FORMAT(checker, " A key goes in square brackets: [\"%s\"]", name->text);
    if (owner == checker->object)
        return " To reach a script's own names, say which script it runs: (thing AS Duck)";
    return has_members ? "" : " Only objects and records have names after a dot";
}

static const char *best_advice(Checker *checker, Place place, HabitPlace habit_place,
                               const Name *name, const char *otherwise) {
    const char *advice = habit_advice(checker, habit_place, name);
    if (!advice)
        advice = suggest(checker, place, name->text);
    return *advice ? advice : otherwise;
}

static const char *list_of_events(Checker *checker) {
    const char *list = " The events are";
    for (EventId event = 0; event < EVENT_COUNT; event++)
        list = FORMAT(checker, "%s%s %s", list, event ? "," : "", object_events[event].name);
    return list;
}

void report_unknown(Checker *checker, Place place, const Name *name) {
    const char *text = name->text, *guess;
    if (!*text || is_excused(checker, place, name->word))
        return;
    if (checker->compilation->error_count >= MAX_DIAGNOSTICS) {
        check_error(checker, name->span, "there is no '%s'.", text);
        return;
    }
    switch (place.kind) {
    case PLACE_VALUE: report_unknown_value(checker, place, name); break;
    case PLACE_MEMBER:
        check_error(checker, name->span, "%s has no '%s'.%s", type_phrase(checker, place.owner),
                    text, member_advice(checker, place, name));
        break;
    case PLACE_LIBRARY:
        check_error(checker, name->span, "the library \"%s\" has no '%s'.%s", place.library->name,
                    text, suggest(checker, place, text));
        break;
    case PLACE_TYPE:
        check_error(
            checker, name->span, "there is no type '%s'.%s", text,
            best_advice(checker, place, HABIT_TYPE, name,
                        " A type is NUMBER, BOOLEAN, STRING, OBJECT, a LIST OF or MAP OF, a "
                        "TYPE of yours, or the name of a script"));
        break;
    case PLACE_STATE:
        guess = suggest(checker, place, text);
        check_error(checker, name->span, "there is no state '%s'.%s", text,
                    *guess ? guess : FORMAT(checker, " Add STATE %s ... END STATE", text));
        break;
    default:
        check_error(checker, name->span, "there is no event '%s'.%s", text,
                    best_advice(checker, place, HABIT_EVENT, name, list_of_events(checker)));
        break;
    }
}
