/* What the parts of the checker share. Whatever has a mistake gets the error type, which fits
 * anywhere, so that the mistake is reported once. */
#pragma once

#include "noggin/compiler/check/check.h"

/* A routine being checked. That of a MEANWHILE is inside another. */
typedef struct Frame {
    struct Frame *outer;
    Routine *routine;
    Stmt *meanwhile;
    Table copies; /* from a local of an outer frame to its copy here */
} Frame;

/* Where in the program the checker is. */
typedef struct {
    Script *script;
    Frame *frame;
    uint32_t declared; /* how many of the script's top-level variables can be seen */
} Position;

/* A message's name, in quotes. */
typedef struct {
    const Script *script;
    const Expr *name;
    const Word *word; /* folded */
} Mention;

typedef struct {
    ARRAY_OF(Mention) mentions;
    Table words;
} Messages;

typedef struct {
    Compilation *compilation;
    Position at;
    Variables locals; /* that can be seen, innermost last */
    uint32_t block_depth;
    int expr_depth;
    Type *error, *none, *number, *boolean, *string, *object;
    Type *nothing, *empty;          /* of NOTHING and [], until their place gives them one */
    Table assets[ASSET_KIND_COUNT]; /* the Words of the catalogue, once they are needed */
    Table unknown;                  /* from a Word to the routine in which it was last reported */
    size_t search_work;             /* done for advice, which stops when there is too much */
    Messages sent, heard;
} Checker;

#define check_error(checker, ...)                                                                  \
    report_error((checker)->compilation, (checker)->at.script, __VA_ARGS__)
#define check_warning(checker, ...)                                                                \
    report_warning((checker)->compilation, (checker)->at.script, __VA_ARGS__)

/* types.c */

#define PLAIN_TYPE_WORDS "NUMBER BOOLEAN STRING OBJECT"

void types_init(Checker *checker);
Type *type_list_of(Checker *checker, Type *item, Span span);
Type *type_of_shape(Checker *checker, Shape shape, Type *t);
Type *type_resolve(Checker *checker, const TypeSyntax *syntax);
/* A type that values of both may be made to have, or NULL. */
Type *type_join(Checker *checker, Type *a, Type *b);
/* Whether it is, or holds, NOTHING or [] with no type yet. */
bool type_is_open(const Type *type);
/* Such a type, completed where it makes no difference how. */
Type *type_closed(Checker *checker, Type *type);
/* "a NUMBER", "an OBJECT". */
const char *type_phrase(Checker *checker, const Type *type);
/* Whether a checked value may go where this type is wanted. A new list takes that type. */
bool conform(Checker *checker, Expr *expr, Type *wanted);
/* "WHAT must be a NUMBER, but this is a STRING", with advice. */
void report_mismatch(Checker *checker, const Expr *expr, const Type *wanted, const char *what, ...)
    PRINTF_LIKE(4, 5);

/* lookup.c */

typedef enum {
    PLACE_VALUE,
    PLACE_MEMBER,  /* of `owner` */
    PLACE_LIBRARY, /* a name of `library` */
    PLACE_TYPE,
    PLACE_STATE,
    PLACE_EVENT,
    PLACE_ASSET,  /* of the kind `asset` */
    PLACE_CHOICE, /* one of `choices` */
    PLACE_MESSAGE,
} PlaceKind;

typedef enum { USAGE_VALUE, USAGE_TARGET, USAGE_STATEMENT } Usage;

/* Somewhere that a name may be written. */
typedef struct {
    PlaceKind kind;
    Usage usage;
    const Type *owner;
    bool is_me;
    const Script *library;
    AssetKind asset;
    const char *choices;
} Place;

/* SYMBOL_NONE if the name means nothing there. */
Symbol look_up(Checker *checker, Place place, const Name *name);
/* The library that a name before a dot stands for, or NULL. */
const Script *look_up_library(Checker *checker, const Name *name);
/* A record of this script or of one of its libraries, or NULL. */
const Symbol *look_up_record(const Script *script, const Word *word);

/* choices.c */

/* Every name that may be written in a place, the nearest first. */
Symbols place_choices(Checker *checker, Place place);
/* Answers the editor's question, if it is about this span. `place` is NULL for a new name. */
void probe_name(Checker *checker, const Place *place, Span span, Symbol meaning);

/* unknown.c */

void report_unknown(Checker *checker, Place place, const Name *name);
/* " Did you mean 'NAME'?", or "". */
const char *suggest(Checker *checker, Place place, const char *wanted);

/* expressions.c, names.c, calls.c and builtin_calls.c */

Type *check_expr(Checker *checker, Expr *expr);
/* `what` begins the message if it has another type. */
void check_expr_as(Checker *checker, Expr *expr, Type *wanted, const char *what);
/* For a value whose place does not give it a type. */
Type *check_expr_alone(Checker *checker, Expr *expr);
/* The type of `left op right`, both of which have been checked. */
Type *check_operator(Checker *checker, Operator op, Expr *left, Expr *right, Span span);
Type *check_name(Checker *checker, Expr *expr, Usage usage);
/* These take a call whose arguments have been checked. */
Type *check_routine_call(Checker *checker, Expr *call, Routine *routine);
Type *check_builtin_call(Checker *checker, Expr *call, const Overload *overloads);
/* `missing` is the first parameter that has no argument, or NULL if there are too many. */
void report_argument_count(Checker *checker, const Expr *call, const Symbol *callee, size_t most,
                           const char *missing);
bool is_followed_by_single_quotes(const Checker *checker, const Expr *call);

/* literals.c */

/* Checks the literals that a value is, or is picked from, against the assets or the choices. */
void check_literals(Checker *checker, Expr *value, Place place, bool is_about_me);
/* Turns simple sums of literals into a literal. */
void fold_constant(Checker *checker, Expr *expr);
bool expr_is_literal(const Expr *expr);
/* Whether it uses no variable and makes no call. */
bool expr_is_constant(const Expr *expr);

/* variables.c */

/* Gives a variable its type, and checks its first value. */
void check_first_value(Checker *checker, Variable *variable);
/* The same for a top-level variable or a parameter, from outside any body, unless it is done. */
void resolve_outer_variable(Checker *checker, Variable *variable);
void declare_local(Checker *checker, Variable *variable);
/* A block's locals are those declared from its scope_open to its scope_close. */
size_t scope_open(Checker *checker);
void scope_close(Checker *checker, size_t mark);
/* The local itself, or inside a MEANWHILE its copy. */
Variable *reach_local(Checker *checker, Frame *frame, Variable *variable);
void check_savable(Checker *checker, const Variable *variable);

/* statements.c */

/* Checks a routine's body, inside the present one if it is that of a MEANWHILE. */
void check_body(Checker *checker, Routine *routine, Stmt *meanwhile);

/* slips.c: each takes what has been checked. */

void warn_of_range(Checker *checker, const Stmt *loop);
void warn_of_position(Checker *checker, const Expr *index);
void warn_of_divisor(Checker *checker, Operator op, const Expr *divisor);
void warn_of_setting(Checker *checker, const Expr *target, const Expr *value);
void warn_of_cases(Checker *checker, const Stmt *select);
/* Before the local is declared. */
void warn_of_hiding(Checker *checker, const Variable *local);

/* messages.c */

/* Does nothing with a name that is computed. */
void note_message(Checker *checker, Messages *messages, const Expr *name);
void warn_of_lost_messages(Checker *checker);

/* unused.c */

void warn_of_unused(Compilation *compilation);
