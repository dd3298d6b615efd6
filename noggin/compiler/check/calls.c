/* Calls of a script's own SUBs and FUNCTIONs. */
#include "noggin/compiler/check/checker.h"

#include <stdio.h>
#include <string.h>

bool is_followed_by_single_quotes(const Checker *checker, const Expr *call) {
    const char *at = checker->at.script->text + call->span.end;
    at += strspn(at, " \t");
    if (at[0] != '\'' || at[1] == ' ')
        return false;
    at += 1 + strcspn(at + 1, "'\r\n");
    return at[0] == '\'' && strchr(", \r\n", at[1]);
}

static const char *signature_of(Checker *checker, const Symbol *callee) {
    Buffer text = {0};
    symbol_write_signature(callee, &text);
    char copy[512];
    snprintf(copy, sizeof copy, "%s", buffer_text(&text));
    buffer_free(&text);
    return arena_string(&checker->compilation->arena, copy);
}

void report_argument_count(Checker *checker, const Expr *call, const Symbol *callee, size_t most,
                           const char *missing) {
    if (missing && is_followed_by_single_quotes(checker, call))
        check_error(checker, call->span,
                    "%s needs its '%s'. Text goes between double quotes, since ' starts a comment",
                    callee->name, missing);
    else if (missing)
        check_error(checker, call->span, "%s needs a value for '%s'. It goes: %s", callee->name,
                    missing, signature_of(checker, callee));
    else if (callee->kind == SYMBOL_BUILTIN && callee->overloads->row == &core_builtins[CORE_print])
        check_error(checker, call->arguments.items[most]->span,
                    "Print takes one value. Join several with '&' instead of a comma");
    else
        check_error(checker, call->arguments.items[most]->span,
                    "%s takes %zu value%s, but is given %zu. It goes: %s", callee->name, most,
                    most == 1 ? "" : "s", call->arguments.count, signature_of(checker, callee));
}

static void match_arguments(Checker *checker, Expr *call, Routine *routine) {
    const Variables *parameters = &routine->parameters;
    Symbol callee = symbol_of_routine(routine);
    size_t given = call->arguments.count;
    if (given > parameters->count) {
        report_argument_count(checker, call, &callee, parameters->count, NULL);
        return;
    }
    for (size_t i = 0; i < parameters->count; i++) {
        const Variable *parameter = parameters->items[i];
        if (i >= given && !parameter->value) {
            report_argument_count(checker, call, &callee, parameters->count, parameter->name.text);
            return;
        }
        if (i >= given)
            PUSH(checker->compilation, &call->arguments, parameter->value);
        else if (!conform(checker, call->arguments.items[i], parameter->type))
            report_mismatch(checker, call->arguments.items[i], parameter->type, "the '%s' of %s",
                            parameter->name.text, callee.name);
    }
}

Type *check_routine_call(Checker *checker, Expr *call, Routine *routine) {
    routine->is_used |= routine != checker->at.frame->routine;
    for (size_t i = 0; i < routine->parameters.count; i++)
        if (!routine->parameters.items[i]->type)
            resolve_outer_variable(checker, routine->parameters.items[i]);
    if (!routine->has_broken_header)
        match_arguments(checker, call, routine);
    if (call->left && call->left->kind == EXPR_ME)
        call->left = NULL;
    call->kind = EXPR_CALL;
    call->routine = routine;
    return routine->result;
}
