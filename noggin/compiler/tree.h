/* A program as a tree. The parser builds it, and the checker completes it in place: it resolves
 * names, chooses overloads and gives everything a type. The Compilation's arena owns all of it.
 *
 * The comments here describe the checked tree of a program with no errors, which is all that the
 * code generator sees. Whatever is marked "front end" is of no use to it. Operands and arguments
 * are evaluated from left to right. Every `index` counts from 0 with no gaps. */
#pragma once

#include "common/array.h"
#include "noggin/compiler/table.h"
#include "noggin/tables/builtins.h"
#include "noggin/tables/events.h"
#include "noggin/tables/fields.h"

/* These bound the depth of the tree, so every pass may recurse. Nothing bounds its breadth: the
 * items of a list, the arms of an IF or a SELECT, the statements and variables of a routine. */
enum {
    MAX_NESTING = 256,     /* blocks and brackets inside one another; LIST OF LIST OF ... */
    MAX_EXPR_HEIGHT = 1000 /* a + b + c + ... is as high as it has terms */
};

typedef struct Expr Expr;
typedef struct Stmt Stmt;
typedef struct Type Type;
typedef struct Record Record;
typedef struct Routine Routine;
typedef struct Script Script;
typedef struct State State;
typedef struct Variable Variable;
typedef struct Word Word; /* front end: a name, whatever its letter case */
typedef struct Unit Unit; /* front end: what else is known of a script */

/* Bytes of a script's text. */
typedef struct {
    uint32_t start, end;
    uint32_t line; /* of `start`, from 1 */
} Span;

typedef struct {
    const char *text; /* as it is spelled here */
    Word *word;
    Span span;
} Name;

typedef ARRAY_OF(Expr *) Exprs;
typedef ARRAY_OF(Variable *) Variables;

/* Types */

typedef enum {
    TYPE_ERROR,   /* front end: a mistake has been reported, so this fits anywhere */
    TYPE_NOTHING, /* front end: NOTHING, before it takes its type from where it is used */
    TYPE_NONE,    /* the result of a SUB */
    TYPE_NUMBER,
    TYPE_BOOLEAN,
    TYPE_STRING,
    TYPE_LIST,
    TYPE_MAP,
    TYPE_RECORD,
    TYPE_OBJECT,
} TypeKind;

/* Types are interned: two are the same only if their pointers are. There is one conversion, and it
 * has no node: a script's type may stand wherever OBJECT is wanted. */
struct Type {
    TypeKind kind;
    uint32_t index;   /* in Tree.types, where an item type comes before its list or map */
    Type *item;       /* of a list or a map */
    Record *record;   /* of a record */
    Script *script;   /* of an object; NULL for OBJECT itself */
    const char *name; /* "LIST OF Ball" */
    Type *list, *map; /* front end: LIST OF and MAP OF this, once they are needed */
    uint32_t depth;   /* front end: how many of those this is made of */
};

/* Front end: a type as it is written. `item` is set after LIST OF and MAP OF. */
typedef struct TypeSyntax {
    Name name;
    struct TypeSyntax *item;
} TypeSyntax;

/* A TYPE. NEW makes one in which each member has its type's starting value. */
struct Record {
    Name name;
    Script *script;
    Type *type;
    uint32_t index; /* in Tree.records */
    Variables members;
    /* Front end. */
    Table members_by_word;
    bool is_used, is_savable;
};

/* Variables */

typedef enum {
    VARIABLE_LOCAL,  /* `index` is in its routine's `locals` */
    VARIABLE_TOP,    /* in its script's `variables`: the object's, or a library's one copy */
    VARIABLE_MEMBER, /* in its record's `members` */
} VariableHome;

typedef enum {
    ROLE_DIM,
    ROLE_CONST, /* set only where it is declared; if its value is a literal, so are its uses */
    ROLE_PROPERTY,
    ROLE_SAVED,
    ROLE_PARAMETER,
    ROLE_LOOP,
    ROLE_MEMBER,
} VariableRole;

struct Variable {
    Name name;
    VariableHome home;
    VariableRole role;
    uint32_t index;
    Type *type;
    Script *script;
    Expr *value;      /* its first value, or NULL for its type's starting value */
    bool is_assigned; /* by some STMT_ASSIGN, in any script: even a FOR's variable may be */
    /* Front end. */
    bool is_read, is_resolving, is_resolved;
    TypeSyntax *written_type;
    Routine *routine; /* of a local */
    Variable *hidden; /* the local that its name meant before */
    uint32_t block_depth;
};

/* Expressions */

typedef enum {
    OPERATOR_NONE,
    OPERATOR_NEGATE,
    OPERATOR_NOT,
    /* On numbers. */
    OPERATOR_POWER,
    OPERATOR_MULTIPLY,
    OPERATOR_DIVIDE,
    OPERATOR_WHOLE_DIVIDE,
    OPERATOR_MOD,
    OPERATOR_ADD,
    OPERATOR_SUBTRACT,
    /* Each side is a string, or a number or a boolean that is to be turned into one. */
    OPERATOR_JOIN,
    /* Both sides have one type, or both are objects. */
    OPERATOR_EQUAL,
    OPERATOR_NOT_EQUAL,
    /* On two numbers or two strings. */
    OPERATOR_LESS,
    OPERATOR_LESS_EQUAL,
    OPERATOR_GREATER,
    OPERATOR_GREATER_EQUAL,
    /* These stop early. */
    OPERATOR_AND,
    OPERATOR_OR,
} Operator;

/* Each kind names the members of Expr that it uses. */
typedef enum {
    EXPR_NUMBER,  /* number */
    EXPR_BOOLEAN, /* boolean */
    EXPR_STRING,  /* string: UTF-8, with no zero byte */
    EXPR_NOTHING, /* its type is a record or an object */
    EXPR_ME,      /* never in a library */
    EXPR_LIST,    /* arguments: the items of a new list, perhaps none */
    EXPR_NEW,     /* a new record, or a new empty list or map, as its type says */
    /* These five may be the target of an assignment. */
    EXPR_VARIABLE,        /* variable: a local, or the top-level one of this script or a library */
    EXPR_OBJECT_VARIABLE, /* left.variable, where left has the type of variable->script */
    EXPR_MEMBER,          /* left.variable, where left is a record */
    EXPR_FIELD,           /* left.field, where left is an object */
    EXPR_INDEX,           /* left[right]: a list and a number, or a map and a string */

    EXPR_UNARY,  /* op left */
    EXPR_BINARY, /* left op right */
    EXPR_IS,     /* left IS tested: whether an object runs tested->script. FALSE for NOTHING. */
    EXPR_AS,     /* left AS its own type, an object: faults if left runs another script */
    /* routine(arguments), with default arguments filled in. `left` is the object whose routine it
     * is, or NULL for one of this script or of a library. */
    EXPR_CALL,
    /* core(arguments) and stage(arguments). A method's object is the first argument. Optional
     * arguments that were not written are left out. */
    EXPR_CORE,
    EXPR_STAGE,

    /* Front end: what the parser makes, and the checker turns into one of the above. */
    EXPR_NAME, /* name, left.name, and either with (arguments) */
    EXPR_ERROR,
} ExprKind;

struct Expr {
    ExprKind kind;
    Operator op;
    Type *type;
    Span span;
    uint16_t height;
    /* Front end. */
    bool is_bracketed, is_called, is_about_me;
    uint8_t asset; /* the AssetKind that a string names */

    Expr *left, *right;
    Exprs arguments;
    union {
        double number;
        bool boolean;
        const char *string;
        Variable *variable;
        FieldId field;
        Type *tested;
        Routine *routine;
        CoreBuiltin core;
        StageBuiltin stage;
        Name *name;               /* front end */
        TypeSyntax *written_type; /* front end */
    };
};

/* Statements. A block is a pointer to its first, or NULL. */

/* `low` alone is a value to equal. With `high`, both ends count, and are numbers or strings. */
typedef struct {
    Expr *low, *high;
} CaseTest;

/* One IF or ELSEIF, or one CASE. */
typedef struct Arm {
    struct Arm *next;
    Span span;
    Expr *condition;          /* of an IF */
    ARRAY_OF(CaseTest) tests; /* of a CASE: tried in order, until one matches */
    Stmt *body;
} Arm;

/* Each kind names the members of Stmt that it uses. */
typedef enum {
    /* variable: gives it variable->value, or else its type's starting value, each time it runs.
     * A PROPERTY that the scene has set, and a SAVED that was stored, keep that value instead. */
    STMT_DECLARE,
    STMT_ASSIGN,   /* target op= value, where op may be OPERATOR_NONE; target's parts run once */
    STMT_CALL,     /* value: a call, whose result, if it has one, is dropped */
    STMT_IF,       /* arms, otherwise */
    STMT_SELECT,   /* value (read once), arms, otherwise */
    STMT_FOR,      /* variable = value TO limit STEP step (or NULL), body */
    STMT_FOR_EACH, /* variable IN value (a list or a map), body */
    /* WHILE and DO: before, body, after. The loop goes on while each condition that is not NULL is
     * TRUE, so UNTIL has become NOT. */
    STMT_LOOP,
    STMT_EXIT,   /* loop: a statement around this one, in the same routine */
    STMT_RETURN, /* value, or NULL. In a handler, a MEANWHILE or the top level, ends the task. */
    STMT_WAIT,   /* value */
    STMT_WAIT_UNTIL, /* value */
    STMT_MEANWHILE,  /* starts routine(captures) as a task of the same object and state */
    STMT_BECOME,     /* state; never in a library */
    STMT_ERROR,      /* front end */
} StmtKind;

struct Stmt {
    StmtKind kind;
    Operator op;
    Stmt *next;
    Span span; /* its first line */
    Expr *value;
    Stmt *body;
    Variable *variable;
    union {
        Expr *target;
        struct {
            Arm *arms;
            Stmt *otherwise;
        };
        struct {
            Expr *limit, *step;
        };
        struct {
            Expr *before, *after;
        };
        Stmt *loop;
        struct {
            Routine *routine;
            Exprs captures; /* EXPR_VARIABLEs: the locals that the routine has copies of */
        };
        struct {
            State *state;
            Name *state_name; /* front end */
        };
    };
    bool is_left; /* of a loop: some EXIT leaves it */
};

/* Routines */

typedef enum {
    ROUTINE_TOP, /* a script's top-level statements, with its variables' STMT_DECLAREs */
    ROUTINE_SUB,
    ROUTINE_FUNCTION, /* never runs off its end */
    ROUTINE_HANDLER,
    ROUTINE_MEANWHILE, /* its parameters are its copies of the locals that it uses */
} RoutineKind;

/* What an event does when its handler is still running. Messages have been given BUSY_QUEUE. */
typedef enum { BUSY_IGNORE, BUSY_RESTART, BUSY_QUEUE } BusyRule;

struct Routine {
    RoutineKind kind;
    Name name; /* a handler's is its event's; "top level"; "MEANWHILE" */
    Script *script;
    uint32_t index; /* in Tree.routines */
    Span span;      /* from its header to its END */
    uint32_t last_line;
    Variables parameters;
    Variables locals; /* the parameters first, then every other local of any block */
    Type *result;
    Stmt *body;
    /* Of a handler. It has one parameter if the event gives one, written or not. Several handlers
     * may have the same event and state, and then all run. */
    EventId event;
    State *state; /* or NULL, outside any */
    BusyRule busy;
    /* A Message's name: an EXPR_STRING, to match in any ASCII letter case. Every's seconds: most
     * often an EXPR_NUMBER above 0, but any expression that uses no locals. */
    Expr *filter;
    /* Front end. */
    TypeSyntax *written_result;
    bool is_used, has_broken_header, has_broken_body;
};

struct State {
    Name name;
    uint32_t index; /* in its script's `states`; an object begins in the first */
    Span span;
    /* Front end. */
    ARRAY_OF(State *) leads_to; /* by a BECOME in one of its handlers */
    bool is_entered;
};

/* A USE. */
typedef struct {
    Script *library;
    const char *name; /* front end */
    Span span;
} Use;

struct Script {
    const char *name; /* folded: "numeral-train" */
    const char *path, *short_path;
    const char *text; /* with no byte order mark; lines end in LF or CRLF */
    size_t text_size;
    uint32_t index;  /* in Tree.scripts */
    bool is_library; /* it has no ME, handlers, states or properties, and no object runs it */
    Type *type;
    ARRAY_OF(Use) uses; /* each library once; USEs never go round in a circle */
    Variables variables;
    Routine *top;
    ARRAY_OF(Routine *) routines; /* its SUBs and FUNCTIONs */
    ARRAY_OF(Routine *) handlers; /* in the order written */
    ARRAY_OF(State *) states;
    ARRAY_OF(Record *) records;
    Unit *unit;
};

typedef struct {
    ARRAY_OF(Script *) scripts;   /* the first is the one that `noggin run` starts */
    ARRAY_OF(Routine *) routines; /* of every kind */
    ARRAY_OF(Record *) records;
    ARRAY_OF(Type *) types; /* NUMBER and all the kinds after it */
} Tree;
