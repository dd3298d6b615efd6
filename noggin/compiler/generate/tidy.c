#include "noggin/compiler/generate/generator.h"

enum { MOST_HOPS = 8 };

/* A jump to a jump goes straight to where that one leads. */
static void shorten_jump(CodeWord *instruction) {
    for (int hops = 0; hops < MOST_HOPS; hops++) {
        const CodeWord *target = instruction + (int32_t)instruction[1];
        if (target[0] != OP_JUMP)
            return;
        instruction[1] += target[1];
    }
}

void tidy_function(Generator *g) {
    CodeWord *end = g->code.items + g->code.count;
    for (CodeWord *at = g->code.items + g->first_word, *next; at < end; at = next) {
        next = at + instruction_length(at, (size_t)(end - at));
        if (*at == OP_RETURN || *at == OP_RETURN_VALUE)
            next[-1] = (CodeWord)(end - next);
        else if (g->optimise && opcode_facts[*at].operands[0] == 'J')
            shorten_jump(at);
    }
}
