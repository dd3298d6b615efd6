#include "noggin/vm/dispatch.h"

#include <stdlib.h>

/* What is kept on the way into an instruction: one of these, or a register's number above them. */
enum { KEPT_UNREACHED, KEPT_NOTHING, KEPT_REGISTER };

typedef struct {
    const Program *program;
    CodeWord *code;
    uint32_t *kept; /* for each word */
    uint8_t last_version[OP_COUNT];
} Preparation;

static uint32_t kept_by(const Program *program, const uint32_t *registers, const CodeWord *at,
                        uint32_t length) {
    uint32_t operand = opcode_keeps_result(*at) ? 1 : opcode_keeps_subject(*at) ? 2 : 0;
    if (*at == OP_CALL && program->functions.items[at[1]].result != KIND_NONE)
        operand = length - 1;
    bool is_number = operand && registers[at[operand]] == KIND_NUMBER;
    return is_number ? KEPT_REGISTER + at[operand] : KEPT_NOTHING;
}

static void arrive(uint32_t *known, uint32_t kept) {
    *known = *known == KEPT_UNREACHED || *known == kept ? kept : KEPT_NOTHING;
}

static void note_what_is_kept(Preparation *p, uint32_t function) {
    const NobFunction *row = &p->program->functions.items[function];
    uint32_t end = row->first_word + row->word_count;
    p->kept[row->first_word] = KEPT_NOTHING;
    for (uint32_t at = row->first_word, length; at < end; at += length) {
        const CodeWord *instruction = p->code + at;
        length = instruction_length(instruction, end - at);
        uint32_t kept =
            kept_by(p->program, program_registers(p->program, function), instruction, length);
        if (!opcode_is_final(*instruction))
            arrive(&p->kept[at + length], kept);
        if (opcode_facts[*instruction].operands[0] == 'J')
            arrive(&p->kept[at + instruction[1]], kept);
    }
}

/* A bit for each operand that may be read from a register, and for each of those that is kept. */
static void find_readings(const CodeWord *at, uint32_t kept, unsigned *reads, unsigned *matches) {
    const char *letters = opcode_facts[*at].operands;
    for (unsigned operand = 1; *letters && *letters != '#'; operand++, letters++) {
        if (strchr("nNapA", *letters) && !(operand == 1 && opcode_keeps_result(*at))) {
            *reads |= 1u << operand;
            *matches |= (unsigned)(KEPT_REGISTER + at[operand] == kept) << operand;
        }
    }
}

static unsigned choose_version(Preparation *p, uint32_t at) {
    Opcode op = p->code[at];
    unsigned reads = 0, matches = 0, best = 0;
    find_readings(p->code + at, p->kept[at], &reads, &matches);
    int most = -1;
    for (unsigned turn = 1; turn <= VERSIONS; turn++) {
        unsigned version = (p->last_version[op] + turn) % VERSIONS;
        unsigned fed = version_fed(version) & reads;
        if ((fed & ~matches) == 0 && __builtin_popcount(fed) > most) {
            most = __builtin_popcount(fed);
            best = version;
        }
    }
    return p->last_version[op] = (uint8_t)best;
}

const CodeWord *dispatch_prepare(const Program *program, Arena *arena) {
    Preparation p = {.program = program,
                     .code = arena ? ARENA_NEW(arena, CodeWord, program->code.count + 1)
                                   : (CodeWord *)program->code.items,
                     .kept = calloc(program->code.count + 1, sizeof *p.kept)};
    for (uint32_t i = 0; p.code && p.kept && i < program->functions.count; i++) {
        const NobFunction *row = &program->functions.items[i];
        uint32_t end = row->first_word + row->word_count;
        memmove(p.code + row->first_word, program->code.items + row->first_word,
                row->word_count * sizeof(CodeWord));
        note_what_is_kept(&p, i);
        for (uint32_t at = row->first_word, length; at < end; at += length) {
            length = instruction_length(p.code + at, end - at);
            p.code[at] = p.code[at] * VERSIONS + choose_version(&p, at);
        }
    }
    const CodeWord *code = p.kept ? p.code : NULL;
    free(p.kept);
    return code;
}
