/* The code as it is run: the Vm's own copy, in which each opcode also names one of several versions
 * of its instruction.
 *
 * Reading a number that has only just been written to memory takes longer than most instructions
 * do. So an instruction also keeps a number in the processor, and the next may be a version that is
 * fed some operands from there. Versions that are alike are taken in turn, which gives a loop's
 * instructions jumps of their own for the processor to predict. Version 0 is always right. */
#pragma once

#include "noggin/vm/program.h"

enum { VERSIONS = 4 };

/* A bit for each operand that a version is fed, if it reads that operand as a number or a value. */
static inline unsigned version_fed(unsigned version) {
    static const uint8_t fed[VERSIONS] = {0, 1 << 1 | 1 << 2, 1 << 3, 1 << 4};
    return fed[version];
}

static inline Opcode opcode_at(const CodeWord *pc) {
    return *pc / VERSIONS;
}

/* Whether it keeps what it writes to its first operand. */
static inline bool opcode_keeps_result(Opcode op) {
    switch (op) {
    case OP_MOVE:
    case OP_CONSTANT:
    case OP_GET_MEMBER:
    case OP_LIST_LENGTH:
    case OP_GET_ITEM:
    case OP_GET_ITEM_AT:
    case OP_GET_VARIABLE_ITEM:
    case OP_GET_KEY:
    case OP_TEXT_LENGTH:
    case OP_GET_VARIABLE:
    case OP_GET_LIBRARY: return true;
    default: return op >= OP_ADD && op <= OP_COS;
    }
}

/* Whether it keeps the number that it tests or counts with, whichever way it goes. */
static inline bool opcode_keeps_subject(Opcode op) {
    return (op >= OP_IF_EQUAL && op <= OP_UNLESS_GREATER_EQUAL_K) ||
           (op >= OP_FOR_UP && op <= OP_FOR_STEP);
}

/* The code of a verified program: in the arena or, with none, over the original. NULL if there is
 * no memory. */
const CodeWord *dispatch_prepare(const Program *program, Arena *arena);
