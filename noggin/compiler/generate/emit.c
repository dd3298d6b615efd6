/* Instructions, labels and registers. */
#include "noggin/compiler/generate/generator.h"

enum { MOST_HOISTED = 32 };

static void note_place(Generator *g) {
    NobPlace place = {(uint32_t)g->code.count, g->line, g->activation->scope};
    NobPlace *last = g->places.count ? &g->places.items[g->places.count - 1] : NULL;
    if (last && last->word == place.word)
        *last = place;
    else if (!last || last->line != place.line || last->scope != place.scope)
        ADD_ROW(g, places, place);
}

void emit_more(Generator *g, const CodeWord *words, size_t count) {
    (void)ARRAY_RESERVE_IN(&g->arena, &g->code, g->code.count + count);
    for (size_t i = 0; i < count; i++)
        g->code.items[g->code.count++] = words[i];
}

void emit(Generator *g, const CodeWord *words, size_t count) {
    note_place(g);
    g->last_instruction = (uint32_t)g->code.count;
    emit_more(g, words, count);
    if (opcode_is_final(words[0]))
        g->is_reachable = false;
}

void emit_jump(Generator *g, Label *label, const CodeWord *words, size_t count) {
    uint32_t at = (uint32_t)g->code.count;
    EMIT(g, words[0], label->is_bound ? label->word - at : label->word);
    emit_more(g, words + 1, count - 1);
    if (!label->is_bound)
        label->word = at + 1;
}

void emit_goto(Generator *g, Label *label) {
    if (g->is_reachable || !g->optimise)
        EMIT_JUMP(g, label, OP_JUMP);
}

void emit_label(Generator *g, Label *label) {
    CodeWord *code = g->code.items;
    g->is_reachable |= label->word != 0;
    bool jumps_to_next = label->word && label->word - 1 == g->last_instruction &&
                         code[g->last_instruction] == OP_JUMP && g->last_label != g->code.count;
    if (g->optimise && jumps_to_next) {
        g->code.count = g->last_instruction;
        label->word = code[g->last_instruction + 1];
    }
    uint32_t here = g->last_label = (uint32_t)g->code.count;
    for (uint32_t link = label->word; link;) {
        uint32_t at = link - 1;
        link = code[at + 1];
        code[at + 1] = here - at;
    }
    *label = (Label){true, here};
}

void emit_move(Generator *g, Register to, Register from) {
    if (to != from)
        EMIT(g, OP_MOVE, to, from);
}

void emit_constant(Generator *g, Register to, uint32_t type, uint64_t bits) {
    if (type == KIND_STRING)
        EMIT(g, OP_TEXT, to, (CodeWord)bits);
    else if (g->types.items[type].kind == KIND_RECORD)
        EMIT(g, OP_NOTHING, to);
    else
        EMIT(g, OP_CONSTANT, to, BITS(bits));
}

Register register_add(Generator *g, uint32_t type) {
    ADD_ROW(g, registers, type);
    ADD_ROW(g, next_free, 0);
    return (Register)g->next_free.count - 1;
}

Register register_take(Generator *g, uint32_t type) {
    uint32_t *first = &g->free_registers[type];
    Register taken = *first ? *first - 1 : register_add(g, type);
    if (*first)
        *first = g->next_free.items[taken];
    ADD_ROW(g, taken, taken);
    return taken;
}

void registers_release(Generator *g, size_t mark) {
    while (g->taken.count > mark) {
        Register released = g->taken.items[--g->taken.count];
        uint32_t *first = &g->free_registers[g->registers.items[g->first_register + released]];
        g->next_free.items[released] = *first;
        *first = released + 1;
    }
}

Register register_of_constant(Generator *g, uint32_t type, uint64_t bits) {
    for (size_t i = 0; i < g->hoisted.count; i++)
        if (g->hoisted.items[i].type == type && g->hoisted.items[i].bits == bits)
            return g->hoisted.items[i].home;
    if (g->is_hoisting && g->hoisted.count < MOST_HOISTED) {
        Hoisted hoisted = {register_add(g, type), type, bits};
        ADD_ROW(g, hoisted, hoisted);
        return hoisted.home;
    }
    Register home = register_take(g, type);
    emit_constant(g, home, type, bits);
    return home;
}
