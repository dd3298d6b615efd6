/* Warnings of lines that are sound, but cannot do what was meant. */
#include "noggin/compiler/check/checker.h"

#include <math.h>
#include <string.h>

/* Each CASE is compared with this many before it, so that a long SELECT stays quick. */
enum { CASES_COMPARED = 64 };

/* The number that is written there, with any minus sign, or not-a-number, which fails every test.
 */
static double written_number(const Expr *expr) {
    if (expr->kind == EXPR_UNARY && expr->op == OPERATOR_NEGATE)
        return -written_number(expr->left);
    return expr->kind == EXPR_NUMBER ? expr->number : NAN;
}

void warn_of_range(Checker *checker, const Stmt *loop) {
    double first = written_number(loop->value), last = written_number(loop->limit);
    double step = loop->step ? written_number(loop->step) : 1;
    Span span = span_join(loop->value->span, loop->limit->span);
    if (loop->step && step == 0)
        check_warning(checker, loop->step->span, "a STEP of 0 gets nowhere, and is a fault");
    else if (step > 0 && first > last)
        check_warning(checker, span, "this FOR never runs, since it starts past its end. %s",
                      loop->step ? "To count down, put a minus sign in its STEP"
                                 : "To count down, add STEP -1");
    else if (step < 0 && first < last)
        check_warning(
            checker, span,
            "this FOR never runs, since its STEP counts down. Put the larger number first");
}

void warn_of_position(Checker *checker, const Expr *index) {
    double position = written_number(index);
    if (position < 0)
        check_warning(checker, index->span,
                      "a list is not counted from its end. Its last item is list[Len(list)]");
    else if (position == 0)
        check_warning(checker, index->span, "a list has no item 0. Its first is [1]");
    else if (position > floor(position))
        check_warning(checker, index->span, "a position in a list must be a whole number");
}

void warn_of_divisor(Checker *checker, Operator op, const Expr *divisor) {
    bool divides = op == OPERATOR_DIVIDE || op == OPERATOR_WHOLE_DIVIDE || op == OPERATOR_MOD;
    if (divides && written_number(divisor) == 0)
        check_warning(checker, divisor->span, "this is 0, and dividing by 0 is a fault");
}

void warn_of_setting(Checker *checker, const Expr *target, const Expr *value) {
    if (target->kind == EXPR_FIELD && target->field == FIELD_ALPHA && written_number(value) > 1)
        check_warning(checker, value->span, "'alpha' runs from 0 to 1. For half, write 0.5");
    else if (target->kind == EXPR_VARIABLE && value->kind == EXPR_VARIABLE &&
             target->variable == value->variable)
        check_warning(checker, value->span, "this sets '%s' to itself, which changes nothing",
                      value->variable->name.text);
}

static bool case_takes(CaseTest test, const Expr *value) {
    if (value->kind == EXPR_STRING)
        return test.low->kind == EXPR_STRING && !test.high &&
               strcmp(test.low->string, value->string) == 0;
    double number = written_number(value);
    return number >= written_number(test.low) &&
           number <= written_number(test.high ? test.high : test.low);
}

static void warn_of_case(Checker *checker, CaseTest test, const CaseTest *earlier, size_t count) {
    const Expr *high = test.high ? test.high : test.low;
    Span span = span_join(test.low->span, high->span);
    if (written_number(test.low) > written_number(high)) {
        check_warning(checker, span, "nothing is in this range. Put the smaller number first");
        return;
    }
    for (size_t i = 0; i < count && i < CASES_COMPARED; i++) {
        if (case_takes(earlier[i], test.low) && case_takes(earlier[i], high)) {
            check_warning(checker, span,
                          "this is never chosen, since the CASE on line %u has it already",
                          earlier[i].low->span.line);
            return;
        }
    }
}

void warn_of_cases(Checker *checker, const Stmt *select) {
    CaseTest earlier[CASES_COMPARED];
    size_t count = 0;
    for (const Arm *arm = select->arms; arm; arm = arm->next) {
        for (size_t i = 0; i < arm->tests.count; i++) {
            warn_of_case(checker, arm->tests.items[i], earlier, count);
            earlier[count++ % CASES_COMPARED] = arm->tests.items[i];
        }
    }
}

/* Where the types differ, or nothing is given, the local is plainly meant as another thing. */
void warn_of_hiding(Checker *checker, const Variable *local) {
    const Symbol *outer = table_get(&checker->at.script->unit->values, local->name.word);
    if (local->role != ROLE_DIM || !local->value || local->name.word->local || !outer ||
        outer->kind != SYMBOL_VARIABLE)
        return;
    const Variable *hidden = outer->variable;
    if (hidden->role != ROLE_CONST && hidden->type == local->type &&
        hidden->index < checker->at.declared)
        check_warning(checker, local->name.span,
                      "this makes a second '%s', and the one on line %u does not change. To change "
                      "that one leave out DIM, or else choose another name",
                      local->name.text, hidden->name.span.line);
}
