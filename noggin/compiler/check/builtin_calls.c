/* Calls of built-ins: choosing among the rows of a name, and finding what T stands for. */
#include "noggin/compiler/check/checker.h"

#include <string.h>

static size_t parameter_count(const Builtin *row) {
    size_t count = 0;
    while (row->parameters[count].name)
        count++;
    return count;
}

static bool is_object(const Checker *checker, const Type *type) {
    return type->kind == TYPE_OBJECT || type == checker->nothing;
}

/* Whether a value has the shape, whatever T may be. */
static bool has_shape(Checker *checker, const Type *type, Shape shape) {
    bool is_list = type->kind == TYPE_LIST;
    switch (shape) {
    case SHAPE_PRINTABLE: return type->kind >= TYPE_NUMBER && type->kind <= TYPE_STRING;
    case SHAPE_OBJECT:
    case SHAPE_OBJECT_T: return is_object(checker, type);
    case SHAPE_T: return true;
    case SHAPE_T_LIST: return is_list || type == checker->empty;
    case SHAPE_T_MAP: return type->kind == TYPE_MAP;
    case SHAPE_OBJECT_LIST:
    case SHAPE_OBJECT_T_LIST:
        return type == checker->empty || (is_list && is_object(checker, type->item));
    default: {
        const Type *wanted = type_of_shape(checker, shape, NULL);
        return type == wanted || (type == checker->empty && wanted->item);
    }
    }
}

/* How well a row suits a call: by its leading arguments, then by their number. */
static size_t suitability(Checker *checker, const Builtin *row, const Exprs *arguments) {
    size_t count = parameter_count(row), suited = 0;
    while (suited < count && suited < arguments->count &&
           has_shape(checker, arguments->items[suited]->type, row->parameters[suited].shape))
        suited++;
    bool is_whole =
        suited == arguments->count && (suited == count || row->parameters[suited].otherwise);
    return suited * 2 + is_whole;
}

static const char *shape_phrase(Checker *checker, Shape shape) {
    const char *name = shape == SHAPE_T_LIST  ? "LIST"
                       : shape == SHAPE_T_MAP ? "MAP"
                                              : shape_name(shape);
    return type_phrase(checker, &(Type){.name = name});
}

static void report_shape(Checker *checker, const Overload *overloads, size_t index,
                         const Expr *value) {
    const Builtin *row = overloads->row;
    const char *wanted = shape_phrase(checker, row->parameters[index].shape);
    for (const Overload *other = overloads->next; other; other = other->next)
        wanted = arena_format(&checker->compilation->arena, "%s%s%s", wanted,
                              other->next ? ", " : " or ",
                              shape_phrase(checker, other->row->parameters[index].shape));
    const char *advice = "";
    if (row->parameters[index].shape == SHAPE_PRINTABLE && value->type->kind == TYPE_LIST)
        advice = ". Take its items one at a time, with FOR EACH";
    check_error(checker, value->span, "%s needs %s here, but this is %s%s", row->name, wanted,
                type_phrase(checker, value->type), advice);
}

static bool is_generic(Shape shape) {
    return shape >= SHAPE_T;
}

/* What T stands for: a list or map that exists already decides it, or else all its values do. */
static Type *find_t(Checker *checker, const Builtin *row, const Exprs *arguments) {
    Type *t = NULL;
    for (size_t i = 0; i < arguments->count; i++) {
        const Expr *argument = arguments->items[i];
        Shape shape = row->parameters[i].shape;
        bool is_holder = shape != SHAPE_T && shape != SHAPE_OBJECT_T;
        if (!is_generic(shape) || (is_holder && !argument->type->item))
            continue;
        Type *own = is_holder ? argument->type->item : argument->type;
        if (is_holder && argument->kind != EXPR_LIST && !type_is_open(own))
            return own;
        Type *joined = t ? type_join(checker, t, own) : own;
        t = joined ? joined : t;
    }
    if (!t)
        return row->parameters->shape == SHAPE_OBJECT_T_LIST ? checker->object : checker->number;
    /* Fill's list is new, so its place may yet give it a type. */
    return row == &core_builtins[CORE_fill] ? t : type_closed(checker, t);
}

/* A list of one script's objects may be read, or searched, as one of any objects. */
static bool only_reads_objects(const Builtin *row, Shape shape, const Type *type, const Type *t) {
    if (shape == SHAPE_OBJECT_LIST)
        return type->kind == TYPE_LIST && type->item->kind == TYPE_OBJECT;
    bool searches = row == &core_builtins[CORE_list_has] || row == &core_builtins[CORE_list_find] ||
                    row == &core_builtins[CORE_discard];
    return searches && type->kind == TYPE_OBJECT && t->kind == TYPE_OBJECT;
}

static bool match_argument(Checker *checker, const Expr *call, const Builtin *row, size_t index,
                           Type *t) {
    const BuiltinParameter *parameter = &row->parameters[index];
    Expr *argument = call->arguments.items[index];
    Shape shape = parameter->shape;
    if ((is_generic(shape) || shape == SHAPE_PRINTABLE) &&
        !has_shape(checker, argument->type, shape)) {
        report_shape(checker, &(Overload){.row = row}, index, argument);
        return false;
    }
    Type *wanted = type_of_shape(checker, shape, t);
    if (shape != SHAPE_PRINTABLE && !only_reads_objects(row, shape, argument->type, t) &&
        !conform(checker, argument, wanted)) {
        report_mismatch(checker, argument, wanted, "the '%s' of %s", parameter->name, row->name);
        return false;
    }
    return true;
}

static void check_named_things(Checker *checker, const Expr *call, const Builtin *row) {
    bool is_about_me = call->left && call->left->kind == EXPR_ME;
    for (size_t i = 0; i < call->arguments.count && row->parameters[i].name; i++) {
        const BuiltinParameter *parameter = &row->parameters[i];
        const Expr *argument = call->arguments.items[i];
        bool spawns_blank = row == &stage_builtins[STAGE_spawn] && argument->kind == EXPR_STRING &&
                            !*argument->string;
        if ((parameter->names || parameter->choices) && !spawns_blank)
            check_literals(checker, call->arguments.items[i],
                           (Place){.kind = parameter->choices ? PLACE_CHOICE : PLACE_ASSET,
                                   .asset = parameter->names,
                                   .choices = parameter->choices},
                           is_about_me);
    }
}

static const Overload *choose(Checker *checker, const Overload *overloads, const Exprs *arguments) {
    const Overload *best = overloads;
    for (const Overload *other = overloads->next; other; other = other->next)
        if (suitability(checker, other->row, arguments) >
            suitability(checker, best->row, arguments))
            best = other;
    return best;
}

static bool check_count(Checker *checker, const Expr *call, const Builtin *row) {
    size_t count = parameter_count(row), given = call->arguments.count;
    if (given == count || (given < count && row->parameters[given].otherwise))
        return true;
    Symbol callee = {SYMBOL_BUILTIN, row->name, .overloads = &(Overload){.row = row}};
    report_argument_count(checker, call, &callee, count,
                          given < count ? row->parameters[given].name : NULL);
    return false;
}

static void become_call(Checker *checker, Expr *call, const Overload *chosen) {
    ScriptFacts *facts = &checker->at.script->unit->facts;
    call->kind = chosen->kind;
    if (chosen->kind == EXPR_CORE) {
        call->core = chosen->id;
        facts->calls_core[chosen->id] = true;
    } else {
        call->stage = chosen->id;
        facts->calls_stage[chosen->id] = true;
    }
    if (!call->left)
        return;
    Exprs *arguments = &call->arguments;
    PUSH(checker->compilation, arguments, NULL);
    memmove(arguments->items + 1, arguments->items, (arguments->count - 1) * sizeof(Expr *));
    arguments->items[0] = call->left;
    call->left = NULL;
}

Type *check_builtin_call(Checker *checker, Expr *call, const Overload *overloads) {
    const Exprs *arguments = &call->arguments;
    const Overload *chosen = choose(checker, overloads, arguments);
    const Builtin *row = chosen->row;
    call->kind = EXPR_ERROR;
    check_named_things(checker, call, row);
    if (!check_count(checker, call, row))
        return checker->error;
    bool is_sound = true;
    for (size_t i = 0; i < arguments->count; i++)
        is_sound = is_sound && arguments->items[i]->type != checker->error;
    if (overloads->next && arguments->count && suitability(checker, row, arguments) == 0) {
        if (arguments->items[0]->type != checker->error)
            report_shape(checker, overloads, 0, arguments->items[0]);
        return checker->error;
    }
    Type *t = is_sound ? find_t(checker, row, arguments) : checker->error;
    for (size_t i = 0; i < arguments->count; i++)
        if (arguments->items[i]->type != checker->error &&
            !match_argument(checker, call, row, i, t))
            is_sound = false;
    if (!is_sound)
        return type_of_shape(checker, row->result, checker->error);
    if (row == &core_builtins[CORE_send] || row == &core_builtins[CORE_tell])
        note_message(checker, &checker->sent, arguments->items[arguments->count - 1]);
    become_call(checker, call, chosen);
    return row->result == SHAPE_T_LIST ? type_list_of(checker, t, call->span)
                                       : type_of_shape(checker, row->result, t);
}
