/* The tables of a .nob, as the code generator writes them and the VM reads them in place
 * (docs/formats/bytecode.md). A `name` is an offset in the strings. Where a row owns a run of
 * another table, the runs follow one another in the order of the rows. */
#pragma once

#include "common/container.h"
#include "common/value.h"
#include "noggin/vm/opcodes.h"

#define NOB_FORMAT (&(ContainerFormat){TAG('N', 'O', 'B', ' '), 1, 1, "compiled script"})
#define NOB_NONE UINT32_MAX

typedef enum {
    KIND_NONE = VALUE_NONE,
    KIND_NUMBER = VALUE_NUMBER,
    KIND_BOOLEAN = VALUE_BOOLEAN,
    KIND_STRING = VALUE_STRING,
    KIND_OBJECT = VALUE_OBJECT,
    KIND_LIST = VALUE_LIST,
    KIND_MAP,
    KIND_RECORD,
} Kind;

static inline bool kind_is_cell(Kind kind) {
    return kind == KIND_STRING || kind >= KIND_LIST;
}

/* Every program's first types. Up to KIND_OBJECT, a type's number is its kind. All objects have
 * one type: which script one runs is checked when it matters. */
enum { NOB_NUMBER_LIST = KIND_LIST, NOB_STRING_LIST, NOB_OBJECT_LIST, NOB_FIXED_TYPES };

typedef struct {
    uint32_t kind, name;
    uint32_t item; /* of a list or a map: an earlier type */
    uint32_t first_member, member_count;
} NobType;

typedef struct {
    uint32_t name, type;
} NobMember;

typedef struct {
    uint32_t name, path, is_library;
    uint32_t top; /* the function whose registers are ME, the variables, then its own */
    uint32_t state_count;
    uint32_t first_variable, variable_count;
    uint32_t first_handler, handler_count;
    uint32_t first_use, use_count; /* every library that it needs, in the order that they start */
} NobScript;

enum { NOB_ME = 0, NOB_FIRST_VARIABLE = 1 };

typedef enum { NOB_DIM, NOB_CONST, NOB_PROPERTY, NOB_SAVED } NobRole;

typedef struct {
    uint32_t name, role;
    uint64_t initial; /* a number's or a boolean's bits, or a text's number */
} NobVariable;

typedef enum { NOB_IGNORE, NOB_RESTART, NOB_QUEUE } NobBusy;

typedef struct {
    uint32_t event; /* among the events that the program names */
    uint32_t function, busy;
    uint32_t state;  /* or NOB_NONE */
    uint32_t filter; /* Message: its number. Every: the function that times it. */
} NobHandler;

/* A register keeps one type for the whole function. The parameters are the first. */
typedef struct {
    uint32_t name, script;
    uint32_t is_sub; /* the host may start it by name */
    uint32_t result, parameter_count;
    uint32_t first_register, register_count;
    uint32_t first_word, word_count;
} NobFunction;

/* The code from `word` to the next row's came from this line. */
typedef struct {
    uint32_t word, line, scope;
} NobPlace;

/* A routine's text: as a function of its own, or inlined at a line of an earlier scope. */
typedef struct {
    uint32_t name, script;
    uint32_t caller, caller_line; /* NOB_NONE and 0, unless it is inlined */
} NobScope;

/* X(name, row, tag). The last six hold names. */
#define NOB_TABLES(X)                                                                              \
    X(types, NobType, TAG('T', 'Y', 'P', 'E'))                                                     \
    X(members, NobMember, TAG('M', 'E', 'M', 'B'))                                                 \
    X(scripts, NobScript, TAG('S', 'C', 'R', 'P'))                                                 \
    X(variables, NobVariable, TAG('V', 'A', 'R', 'S'))                                             \
    X(handlers, NobHandler, TAG('H', 'A', 'N', 'D'))                                               \
    X(uses, uint32_t, TAG('U', 'S', 'E', 'S'))                                                     \
    X(functions, NobFunction, TAG('F', 'U', 'N', 'C'))                                             \
    X(registers, uint32_t, TAG('R', 'E', 'G', 'S'))                                                \
    X(code, CodeWord, TAG('C', 'O', 'D', 'E'))                                                     \
    X(places, NobPlace, TAG('L', 'I', 'N', 'E'))                                                   \
    X(scopes, NobScope, TAG('S', 'C', 'O', 'P'))                                                   \
    X(texts, uint32_t, TAG('T', 'E', 'X', 'T'))                                                    \
    X(messages, uint32_t, TAG('M', 'E', 'S', 'G'))                                                 \
    X(cores, uint32_t, TAG('C', 'O', 'R', 'E'))                                                    \
    X(stages, uint32_t, TAG('S', 'T', 'A', 'G'))                                                   \
    X(fields, uint32_t, TAG('F', 'E', 'L', 'D'))                                                   \
    X(events, uint32_t, TAG('E', 'V', 'N', 'T'))

/* For `noggin dis` alone: a 32-bit size, then each script's text and a zero byte, through zlib. */
#define TAG_SOURCES TAG('S', 'R', 'C', 'S')
