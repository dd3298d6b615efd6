/* The code generator's state. Its arena owns everything, and running out of memory jumps out.
 *
 * Code is made in one walk of the tree. Optimising changes only which instructions are chosen, so
 * the plain choice stays as a reference for the tests. */
#pragma once

#include "common/buffer.h"
#include "noggin/compiler/tree.h"
#include "noggin/vm/format.h"

typedef uint32_t Register;
#define NO_REGISTER NOB_NONE

/* A place to jump to. A zeroed one has not been reached or used. */
typedef struct {
    bool is_bound;
    uint32_t word; /* where it is; until then, one more than where the last jump to it is */
} Label;

/* What running some code may do. Waiting may do anything, since other tasks then run. */
typedef struct {
    uint32_t size;            /* in nodes of the tree, without what it calls */
    uint64_t changed;         /* a bit for each type of list or map that it may change */
    bool has_effects;         /* it may change or show something, as well as give a value */
    bool has_loop, is_rooted; /* rooted: it must run in a frame of its own script */
} Effects;

typedef struct {
    Effects effects;
    uint32_t name;
    enum { SUMMARY_UNKNOWN, SUMMARY_STARTED, SUMMARY_DONE } progress;
} RoutineFacts;

/* A local is in a register, or, as an inlined call's parameter, may be a known number. */
typedef struct {
    Register home;
    double number;
} Binding;

typedef struct LoopExit {
    const Stmt *loop;
    Label label;
    struct LoopExit *outer;
} LoopExit;

/* The routine whose statements are being read: the function's own, or one inlined into it. */
typedef struct Activation {
    const Routine *routine;
    Binding *locals;
    uint32_t scope;
    LoopExit *loops;
    struct Activation *caller; /* NULL unless it is inlined */
    Register result;
    Label *target; /* or NULL: in place of giving a result, it jumps here if that is `when` */
    bool when;
    Label end;
} Activation;

/* A constant that is loaded once, before the outermost loop that wants it. */
typedef struct {
    Register home;
    uint32_t type;
    uint64_t bits; /* or a text's number */
} Hoisted;

#define GENERATOR_TABLE(name, Row, tag) ARRAY_OF(Row)(name);

typedef struct {
    const Tree *tree;
    bool optimise, with_sources;
    Arena arena;

    NOB_TABLES(GENERATOR_TABLE)
    Buffer strings;
    uint32_t *type_numbers;               /* for each of the tree's types */
    RoutineFacts *routines;               /* for each of its routines */
    uint32_t *text_table, text_slots;     /* a hash table of texts, from 1 */
    ARRAY_OF(const char *) message_names; /* in order, whatever their case */
    uint32_t core_numbers[CORE_BUILTIN_COUNT], stage_numbers[STAGE_BUILTIN_COUNT];
    uint32_t field_numbers[FIELD_COUNT], event_numbers[EVENT_COUNT]; /* all from 1 */
    size_t inlined; /* nodes, in the whole program */

    /* The function being made. */
    const Script *script;
    bool holds_variables; /* its first registers are the script's variables */
    uint32_t first_register, first_word;
    uint32_t *free_registers; /* for each type, a list, from 1, through `next_free` */
    ARRAY_OF(uint32_t) next_free;
    ARRAY_OF(Register) taken;
    ARRAY_OF(Hoisted) hoisted;
    Activation *activation;
    uint32_t line, loop_depth, inline_depth;
    size_t inlined_before;
    uint32_t last_instruction, last_label;
    bool is_reachable, is_hoisting;
} Generator;

#define ADD_ROW(g, table, ...) (void)ARRAY_PUSH_IN(&(g)->arena, &(g)->table, __VA_ARGS__)

static inline uint32_t type_number(const Generator *g, const Type *type) {
    return type->kind == TYPE_NONE ? KIND_NONE : g->type_numbers[type->index];
}

static inline bool type_is_cell(const Type *type) {
    return type->kind != TYPE_NUMBER && type->kind != TYPE_BOOLEAN && type->kind != TYPE_OBJECT;
}

static inline CodeWord piece_of(Register value, const Type *type) {
    return value << PIECE_SHIFT | (type->kind == TYPE_NUMBER    ? PIECE_NUMBER
                                   : type->kind == TYPE_BOOLEAN ? PIECE_BOOLEAN
                                                                : PIECE_STRING);
}

static inline bool stmt_is_loop(const Stmt *stmt) {
    return stmt->kind == STMT_FOR || stmt->kind == STMT_FOR_EACH || stmt->kind == STMT_LOOP;
}

/* names.c: each gives the number by which the program knows something, adding it if need be. */

void names_add_types(Generator *g);
void names_add_messages(Generator *g);
uint32_t names_message(const Generator *g, const char *name);
uint32_t names_text(Generator *g, const char *text);
uint32_t names_core(Generator *g, CoreBuiltin id);
uint32_t names_stage(Generator *g, StageBuiltin id);
uint32_t names_field(Generator *g, FieldId id);
uint32_t names_event(Generator *g, EventId id);

/* emit.c */

#define WORDS(...)                                                                                 \
    (const CodeWord[]){__VA_ARGS__}, sizeof((CodeWord[]){__VA_ARGS__}) / sizeof(CodeWord)
#define EMIT(g, ...) emit(g, WORDS(__VA_ARGS__))
/* The operands leave out the jump. */
#define EMIT_JUMP(g, label, ...) emit_jump(g, label, WORDS(__VA_ARGS__))
/* A constant's two words. */
#define BITS(bits) (CodeWord)(bits), (CodeWord)((bits) >> 32)
#define NUMBER(number) BITS(number_bits(number))

static inline uint64_t number_bits(double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

void emit(Generator *g, const CodeWord *words, size_t count);
/* Makes the last instruction longer. */
void emit_more(Generator *g, const CodeWord *words, size_t count);
void emit_jump(Generator *g, Label *label, const CodeWord *words, size_t count);
void emit_goto(Generator *g, Label *label);
void emit_label(Generator *g, Label *label);
void emit_move(Generator *g, Register to, Register from);
/* `bits` is a text's number, if the type is a string. */
void emit_constant(Generator *g, Register to, uint32_t type, uint64_t bits);

/* Registers are taken and given back as a stack. */
Register register_take(Generator *g, uint32_t type);
/* One that no other code in the function has used. */
Register register_add(Generator *g, uint32_t type);
void registers_release(Generator *g, size_t mark);
/* A register, not to be written, that holds a constant. */
Register register_of_constant(Generator *g, uint32_t type, uint64_t bits);

/* tidy.c: completes the function's code, once all of it is there. */
void tidy_function(Generator *g);

/* effects.c */

Effects effects_of_expr(Generator *g, const Expr *expr);
Effects effects_of_block(Generator *g, const Stmt *block);
Effects effects_of_routine(Generator *g, const Routine *routine);
bool effects_change(const Generator *g, Effects effects, const Type *collection);
/* Whether two expressions name the same place, and finding it does nothing else. */
bool exprs_are_same_place(const Expr *a, const Expr *b);

/* numbers.c */

/* Whether the expression is a number that is known now. The second asks only if optimising. */
bool number_fold(const Generator *g, const Expr *expr, double *number);
bool number_is_known(const Generator *g, const Expr *expr, double *number);
void generate_arithmetic(Generator *g, Operator op, const Expr *left, const Expr *right,
                         Register to);
/* The same, when the left side is in a register that the right side cannot change. */
void generate_arithmetic_on(Generator *g, Operator op, Register left, const Expr *right,
                            Register to);

/* expressions.c */

/* `bits` is as for emit_constant. */
bool constant_bits(Generator *g, const Expr *expr, uint64_t *bits);
/* `to` is written last, so the expression may read it. */
void generate_into(Generator *g, const Expr *expr, Register to);
/* A register, not to be written, that holds the value. */
Register generate_value(Generator *g, const Expr *expr);
/* The same, for a value that must last while `later`, if it is not NULL, is worked out. */
Register generate_before(Generator *g, const Expr *expr, const Expr *later);
/* A register for each, in the arena. */
Register *generate_values(Generator *g, const Exprs *exprs);
/* Copies a value if it is in a top-level variable's own register. */
Register generate_steady(Generator *g, Register value, const Type *type);
/* Joins `first`, unless it is NO_REGISTER, and the expression. */
void generate_join(Generator *g, Register first, const Expr *expr, Register to);
void generate_default(Generator *g, const Type *type, Register to);

/* places.c: whatever can be assigned to. */

/* The register that a variable lives in, or NO_REGISTER. */
Register place_register(const Generator *g, const Expr *expr);
void generate_read(Generator *g, const Expr *expr, Register to);
void generate_assignment(Generator *g, const Expr *target, Operator op, const Expr *value);

/* conditions.c: jumps if the condition is `when`, and otherwise goes on. */

void generate_branch(Generator *g, const Expr *condition, bool when, Label *target);
/* The same for `left op right`, with the left side in a register. */
void generate_comparison(Generator *g, Operator op, Register left, const Expr *right, bool when,
                         Label *target);

/* calls.c */

/* Of a routine or a built-in. `to` may be NO_REGISTER. */
void generate_call(Generator *g, const Expr *call, Register to);
/* As generate_branch, if the condition is a call that can be inlined. */
bool generate_inlined_branch(Generator *g, const Expr *condition, bool when, Label *target);
void emit_core(Generator *g, CoreBuiltin id, const Type *t, Register argument, Register to);
void activation_begin(Generator *g, Activation *activation, const Routine *routine);

/* statements.c and loops.c */

void generate_block(Generator *g, const Stmt *block);
/* Whether a top-level variable's first value is a constant, which it then has from the start. */
bool variable_initial(Generator *g, const Variable *variable, uint64_t *bits);
void generate_loop(Generator *g, const Stmt *loop);
Label *loop_exit(const Generator *g, const Stmt *loop);
