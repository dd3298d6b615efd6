/* What can be known of a value before the script runs. */
#include "noggin/compiler/check/checker.h"

#include "common/folder.h"
#include "common/text.h"

#include <math.h>
#include <string.h>

enum { LONGEST_FOLDED_TEXT = 1024 };

static bool asset_exists(Checker *checker, AssetKind kind, const char *name) {
    Compilation *compilation = checker->compilation;
    const AssetCatalogue *assets = compilation->options.assets;
    if (!assets || assets->trusts[kind])
        return true;
    Table *known = &checker->assets[kind];
    const char *next;
    if (known->count == 0) {
        for (size_t i = 0; (next = assets->name(assets->context, kind, i)); i++) {
            Word *word = words_intern_text(&compilation->words, next);
            table_set(known, &compilation->arena, word, word);
        }
    }
    char folded[NAME_SIZE];
    return text_fold_name(name, folded) &&
           table_get(known, words_intern_text(&compilation->words, folded));
}

static void report_missing_asset(Checker *checker, const Expr *literal, Place place) {
    Arena *arena = &checker->compilation->arena;
    const char *name = literal->string, *stem = path_stem(arena, name), *advice;
    if (asset_exists(checker, place.asset, stem))
        advice = arena_format(arena, " Leave out its folder and its ending: \"%s\"", stem);
    else
        advice = suggest(checker, place, name);
    if (!*advice && strchr(name, ' ') && (place.asset == ASSET_LINE || place.asset == ASSET_TEXT))
        advice = " Give its id, such as \"pond.ask\", not its words";
    check_error(checker, literal->span, "there is no %s '%.100s'.%s", asset_kind_noun(place.asset),
                name, advice);
}

static void check_literal(Checker *checker, Expr *literal, Place place) {
    const char *text = literal->string;
    probe_name(checker, &place, literal->span, (Symbol){SYMBOL_ASSET, text, .asset = place.asset});
    if (place.kind == PLACE_ASSET && !asset_exists(checker, place.asset, text))
        report_missing_asset(checker, literal, place);
    else if (place.kind == PLACE_CHOICE && !text_has_word(place.choices, text))
        check_error(checker, literal->span, "'%.100s' is not one of the choices here: %s.%s", text,
                    place.choices, suggest(checker, place, text));
}

void check_literals(Checker *checker, Expr *value, Place place, bool is_about_me) {
    if (value->kind == EXPR_STRING) {
        value->asset = place.asset;
        value->is_about_me = is_about_me;
        check_literal(checker, value, place);
    } else if (value->kind == EXPR_LIST || (value->kind == EXPR_CORE && value->core == CORE_pick)) {
        for (size_t i = 0; i < value->arguments.count; i++)
            check_literals(checker, value->arguments.items[i], place, is_about_me);
    }
}

bool expr_is_literal(const Expr *expr) {
    return expr->kind == EXPR_NUMBER || expr->kind == EXPR_BOOLEAN || expr->kind == EXPR_STRING;
}

bool expr_is_constant(const Expr *expr) {
    if (expr->kind == EXPR_UNARY || expr->kind == EXPR_BINARY)
        return expr_is_constant(expr->left) && (!expr->right || expr_is_constant(expr->right));
    for (size_t i = 0; expr->kind == EXPR_LIST && i < expr->arguments.count; i++)
        if (!expr_is_constant(expr->arguments.items[i]))
            return false;
    return expr_is_literal(expr) || expr->kind == EXPR_NOTHING || expr->kind == EXPR_LIST ||
           expr->kind == EXPR_NEW || expr->type->kind == TYPE_ERROR;
}

/* Not-a-number for anything that is left to run time. */
static double fold_numbers(Operator op, double a, double b) {
    switch (op) {
    case OPERATOR_NEGATE: return -a;
    case OPERATOR_ADD: return a + b;
    case OPERATOR_SUBTRACT: return a - b;
    case OPERATOR_MULTIPLY: return a * b;
    case OPERATOR_DIVIDE: return b != 0 ? a / b : NAN;
    default: return NAN;
    }
}

void fold_constant(Checker *checker, Expr *expr) {
    if (expr->kind != EXPR_UNARY && expr->kind != EXPR_BINARY)
        return;
    fold_constant(checker, expr->left);
    if (expr->right)
        fold_constant(checker, expr->right);
    const Expr *left = expr->left, *right = expr->right ? expr->right : left;
    Expr folded = {.kind = left->kind, .type = expr->type, .span = expr->span, .height = 1};
    if (left->kind == EXPR_NUMBER && right->kind == EXPR_NUMBER) {
        folded.number = fold_numbers(expr->op, left->number, right->number);
        if (isfinite(folded.number))
            *expr = folded;
    } else if (expr->op == OPERATOR_JOIN && left->kind == EXPR_STRING &&
               right->kind == EXPR_STRING &&
               strlen(left->string) + strlen(right->string) <= LONGEST_FOLDED_TEXT) {
        folded.string =
            arena_format(&checker->compilation->arena, "%s%s", left->string, right->string);
        *expr = folded;
    }
}
