/* Making types, and asking what may go where. */
#include "noggin/compiler/check/checker.h"

#include "common/text.h"

#include <string.h>

static Type *enrol(Checker *checker, Type *type) {
    Tree *tree = &checker->compilation->tree;
    if (type->kind >= TYPE_NUMBER && !type_is_open(type)) {
        type->index = (uint32_t)tree->types.count;
        PUSH(checker->compilation, &tree->types, type);
    }
    return type;
}

static Type *type_new(Checker *checker, Type type) {
    return enrol(checker, arena_copy(&checker->compilation->arena, &type, sizeof type));
}

void types_init(Checker *checker) {
    checker->error = type_new(checker, (Type){.kind = TYPE_ERROR, .name = "?"});
    checker->nothing = type_new(checker, (Type){.kind = TYPE_NOTHING, .name = "NOTHING"});
    checker->empty = type_new(checker, (Type){.kind = TYPE_NOTHING, .name = "LIST"});
    checker->none = type_new(checker, (Type){.kind = TYPE_NONE, .name = "no value"});
    checker->number = type_new(checker, (Type){.kind = TYPE_NUMBER, .name = "NUMBER"});
    checker->boolean = type_new(checker, (Type){.kind = TYPE_BOOLEAN, .name = "BOOLEAN"});
    checker->string = type_new(checker, (Type){.kind = TYPE_STRING, .name = "STRING"});
    checker->object = type_new(checker, (Type){.kind = TYPE_OBJECT, .name = "OBJECT"});
    const Tree *tree = &checker->compilation->tree;
    for (size_t i = 0; i < tree->scripts.count; i++)
        enrol(checker, tree->scripts.items[i]->type);
    for (size_t i = 0; i < tree->records.count; i++)
        enrol(checker, tree->records.items[i]->type);
}

static Type *collection_of(Checker *checker, TypeKind kind, Type *item, Span span) {
    if (item == checker->error)
        return item;
    if (item->depth > MAX_NESTING) {
        check_error(checker, span,
                    "this is nested too deeply: the limit is %d lists inside one another",
                    MAX_NESTING);
        return checker->error;
    }
    Type **known = kind == TYPE_LIST ? &item->list : &item->map;
    if (!*known) {
        const char *name = arena_format(&checker->compilation->arena, "%s OF %s",
                                        kind == TYPE_LIST ? "LIST" : "MAP", item->name);
        *known = type_new(
            checker, (Type){.kind = kind, .item = item, .name = name, .depth = item->depth + 1});
    }
    return *known;
}

Type *type_list_of(Checker *checker, Type *item, Span span) {
    return collection_of(checker, TYPE_LIST, item, span);
}

Type *type_of_shape(Checker *checker, Shape shape, Type *t) {
    const Span nowhere = {0};
    switch (shape) {
    case SHAPE_NONE: return checker->none;
    case SHAPE_NUMBER: return checker->number;
    case SHAPE_BOOLEAN: return checker->boolean;
    case SHAPE_STRING:
    case SHAPE_PRINTABLE: return checker->string;
    case SHAPE_OBJECT: return checker->object;
    case SHAPE_NUMBER_LIST: return type_list_of(checker, checker->number, nowhere);
    case SHAPE_STRING_LIST: return type_list_of(checker, checker->string, nowhere);
    case SHAPE_OBJECT_LIST: return type_list_of(checker, checker->object, nowhere);
    case SHAPE_T_LIST:
    case SHAPE_OBJECT_T_LIST: return type_list_of(checker, t, nowhere);
    case SHAPE_T_MAP: return collection_of(checker, TYPE_MAP, t, nowhere);
    default: return t;
    }
}

static Type *script_type(Checker *checker, const Script *script, const Name *name) {
    const Source *twin = source_of_type(checker->compilation, name->text)->twin;
    if (script->is_library)
        check_error(checker, name->span,
                    "%s is a library, so no object runs it and it is not a type. Write USE \"%s\"",
                    name->text, script->name);
    else if (twin && strcmp(twin->name, script->name) != 0)
        check_error(checker, name->span, "'%s' could mean %s or %s. Rename one of them", name->text,
                    script->path, twin->given.path);
    else
        return script->type;
    return checker->error;
}

Type *type_resolve(Checker *checker, const TypeSyntax *syntax) {
    const Name *name = &syntax->name;
    if (syntax->item)
        return collection_of(checker, text_same_word(name->text, "LIST") ? TYPE_LIST : TYPE_MAP,
                             type_resolve(checker, syntax->item), name->span);
    Place place = {.kind = PLACE_TYPE};
    Symbol symbol = look_up(checker, place, name);
    if (symbol.kind == SYMBOL_NONE) {
        report_unknown(checker, place, name);
        return checker->error;
    }
    if (symbol.type->record)
        symbol.type->record->is_used = true;
    return symbol.type->script ? script_type(checker, symbol.type->script, name) : symbol.type;
}

static bool may_be_nothing(const Type *type) {
    return type->kind == TYPE_RECORD || type->kind == TYPE_OBJECT;
}

static bool completes(const Checker *checker, const Type *open, const Type *type) {
    if (open == checker->nothing)
        return may_be_nothing(type);
    return open == checker->empty && (type->kind == TYPE_LIST || type->kind == TYPE_MAP);
}

Type *type_join(Checker *checker, Type *a, Type *b) {
    if (a == b || a == checker->error || completes(checker, b, a))
        return a;
    if (b == checker->error || completes(checker, a, b))
        return b;
    if (a->kind == TYPE_OBJECT && b->kind == TYPE_OBJECT)
        return checker->object;
    if (a->kind != TYPE_LIST || b->kind != TYPE_LIST)
        return NULL;
    Type *item = type_join(checker, a->item, b->item);
    return item ? type_list_of(checker, item, (Span){0}) : NULL;
}

bool type_is_open(const Type *type) {
    while (type->item)
        type = type->item;
    return type->kind == TYPE_NOTHING;
}

Type *type_closed(Checker *checker, Type *type) {
    if (type == checker->nothing)
        return checker->object;
    if (type == checker->empty)
        return type_of_shape(checker, SHAPE_NUMBER_LIST, NULL);
    return type->kind == TYPE_LIST
               ? type_list_of(checker, type_closed(checker, type->item), (Span){0})
               : type;
}

const char *type_phrase(Checker *checker, const Type *type) {
    if (type == checker->nothing || type == checker->none)
        return type->name;
    return arena_format(&checker->compilation->arena, "%s %.200s",
                        strchr("AEIOUaeiou", type->name[0]) ? "an" : "a", type->name);
}

static bool conform_new_list(Checker *checker, Expr *expr, Type *item) {
    if (expr->kind == EXPR_CORE && expr->core == CORE_fill)
        return conform(checker, expr->arguments.items[1], item);
    bool fits = expr->kind == EXPR_LIST;
    for (size_t i = 0; fits && i < expr->arguments.count; i++)
        fits = conform(checker, expr->arguments.items[i], item);
    return fits;
}

bool conform(Checker *checker, Expr *expr, Type *wanted) {
    const Type *type = expr->type;
    if (type == wanted || type == checker->error || wanted == checker->error ||
        (type->kind == TYPE_OBJECT && wanted == checker->object))
        return true;
    if (completes(checker, type, wanted)) {
        if (wanted->kind == TYPE_MAP)
            expr->kind = EXPR_NEW;
    } else if (wanted->kind != TYPE_LIST || !conform_new_list(checker, expr, wanted->item)) {
        return false;
    }
    expr->type = wanted;
    return true;
}

static const char *mismatch_advice(Checker *checker, const Expr *expr, const Type *wanted) {
    const Type *type = expr->type;
    double number;
    if (wanted == checker->number && type == checker->string)
        return expr->kind == EXPR_STRING && text_to_number(expr->string, &number)
                   ? ". Write the number without quotes"
                   : ". Val(text) reads a number from text";
    if (wanted == checker->string && (type == checker->number || type == checker->boolean))
        return ". Str(value) makes text of it";
    if (wanted == checker->boolean && expr_is_literal(expr))
        return ". Write TRUE, FALSE or a whole test, such as n = 1";
    if (wanted == checker->boolean)
        return may_be_nothing(type) ? ". Compare it, as in: thing <> NOTHING"
                                    : ". Compare it with something, as in: n > 0";
    if (wanted->kind == TYPE_OBJECT && type == checker->string)
        return ". Named(\"duck\") finds an object by its name";
    if (wanted->script && type == checker->object)
        return arena_format(&checker->compilation->arena, ". If it is one, write (%.*s AS %s)",
                            QUOTE(checker->at.script, expr->span), wanted->name);
    if (wanted->kind == TYPE_LIST && wanted->item == type)
        return ". Square brackets make a list: [1, 2]";
    if (wanted->item == checker->object && wanted->kind == type->kind && type->item->script)
        return ". Any object could be put into it there, so give both the same type";
    if (wanted->record && type->record && text_same_word(wanted->name, type->name))
        return ". They are TYPEs of different scripts. Put one in a library that both USE";
    return "";
}

void report_mismatch(Checker *checker, const Expr *expr, const Type *wanted, const char *what,
                     ...) {
    va_list arguments;
    va_start(arguments, what);
    const char *subject = arena_vformat(&checker->compilation->arena, what, arguments);
    va_end(arguments);
    check_error(checker, expr->span, "%s must be %s, but this is %s%s", subject,
                type_phrase(checker, wanted), type_phrase(checker, expr->type),
                mismatch_advice(checker, expr, wanted));
}
