/* The instruction set, and a reader of operands. opcodes.def explains each operand's letter. */
#pragma once

#include "common/base.h"

#include <string.h>

typedef uint32_t CodeWord;

typedef enum {
#define OP(name, operands) OP_##name,
#include "noggin/vm/opcodes.def"
#undef OP
    OP_COUNT
} Opcode;

/* An instruction's words, or, if it has a list, one more than its words besides the list. */
enum {
#define OP(name, operands) WORDS_##name = sizeof(operands),
#include "noggin/vm/opcodes.def"
#undef OP
};

typedef struct {
    const char *name, *operands;
} OpcodeFacts;

extern const OpcodeFacts opcode_facts[OP_COUNT];

/* A piece of a JOIN is a register or a text, shifted up, and one of these. */
typedef enum { PIECE_STRING, PIECE_NUMBER, PIECE_BOOLEAN, PIECE_TEXT } PieceKind;
enum { PIECE_SHIFT = 2, PIECE_MASK = 3 };

/* Whether control never goes on to the next instruction. */
static inline bool opcode_is_final(CodeWord op) {
    return op == OP_END || op == OP_RETURN || op == OP_RETURN_VALUE || op == OP_JUMP;
}

static inline double code_number(const CodeWord *at) {
    double number;
    memcpy(&number, at, sizeof number);
    return number;
}

static inline uint64_t code_bits(const CodeWord *at) {
    uint64_t bits;
    memcpy(&bits, at, sizeof bits);
    return bits;
}

/* The words of the instruction at `code`. 0 if it is unknown, or longer than `available`. */
uint32_t instruction_length(const CodeWord *code, size_t available);

/* Steps through the operands of a whole instruction. */
typedef struct {
    const CodeWord *at; /* the operand */
    char letter;
    const char *rest;
    uint32_t repeats;
} Operands;

Operands operands_of(const CodeWord *instruction);
bool operands_next(Operands *operands);
