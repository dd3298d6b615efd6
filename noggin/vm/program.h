/* A compiled program, used in place. The caller owns the bytes; a Program is a view of them whose
 * tables and code have been checked, so that nothing that runs it need check again. */
#pragma once

#include "noggin/tables/builtins.h"
#include "noggin/tables/events.h"
#include "noggin/tables/fields.h"
#include "noggin/vm/format.h"

#define PROGRAM_TABLE(name, Row, tag)                                                              \
    struct {                                                                                       \
        const Row *items;                                                                          \
        size_t count;                                                                              \
    }(name);

typedef struct {
    Container container;
    Bytes strings;
    NOB_TABLES(PROGRAM_TABLE)
    /* What the names in `cores`, `stages`, `fields` and `events` mean to this build. */
    uint32_t *core_ids, *stage_ids, *field_ids, *event_ids;
} Program;

/* Checks every table and verifies every function. What it resolves lives in the arena. */
bool program_open(Program *program, Bytes file, Arena *arena, Error *error);

/* For program_open: checks operands, jumps and types, once the tables are known to be sound. */
bool program_verify(const Program *program, Error *error);

static inline const char *program_string(const Program *program, uint32_t offset) {
    return (const char *)program->strings.data + offset;
}

static inline Kind program_kind(const Program *program, uint32_t type) {
    return (Kind)program->types.items[type].kind;
}

/* The type of each of a function's registers. */
static inline const uint32_t *program_registers(const Program *program, uint32_t function) {
    return program->registers.items + program->functions.items[function].first_register;
}

/* The type that a shape stands for, or NOB_NONE if it depends on T. A printable is a string. */
uint32_t shape_type(Shape shape);

/* Which function holds a word of the code, and where that word came from. */
uint32_t program_function_at(const Program *program, size_t word);
const NobPlace *program_place_at(const Program *program, size_t word);
