#include "noggin/vm/opcodes.h"

const OpcodeFacts opcode_facts[OP_COUNT] = {
#define OP(name, operands) {#name, operands},
#include "noggin/vm/opcodes.def"
#undef OP
};

uint32_t instruction_length(const CodeWord *code, size_t available) {
    if (code[0] >= OP_COUNT)
        return 0;
    uint64_t length = 1;
    for (const char *letter = opcode_facts[code[0]].operands; *letter; letter++) {
        if (*letter == '#' && length < available) {
            length += code[length];
            letter++;
        }
        length++;
    }
    return length <= available ? (uint32_t)length : 0;
}

Operands operands_of(const CodeWord *instruction) {
    return (Operands){.at = instruction, .rest = opcode_facts[instruction[0]].operands};
}

bool operands_next(Operands *operands) {
    if (operands->letter == '#') {
        operands->repeats = *operands->at;
        operands->letter = *operands->rest++;
    }
    if (operands->repeats)
        operands->repeats--;
    else
        operands->letter = *operands->rest++;
    operands->at++;
    return operands->letter != 0;
}
