#include "noggin/compiler/words.h"

#include "noggin/compiler/syntax/token.h"

#include <string.h>
#include <strings.h>

static uint32_t hash_of(const char *text, size_t length) {
    uint32_t hash = 2166136261u;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ ((uint8_t)text[i] | 0x20)) * 16777619u;
    return hash ^ (hash >> 15);
}

static Word **slot_for(const Words *words, const char *text, size_t length, uint32_t hash) {
    for (size_t at = hash;; at++) {
        Word **slot = &words->slots[at & (words->capacity - 1)];
        const Word *word = *slot;
        if (!word || (word->hash == hash && word->length == length &&
                      strncasecmp(word->text, text, length) == 0))
            return slot;
    }
}

static void grow(Words *words) {
    Words old = *words;
    words->capacity = old.capacity ? old.capacity * 2 : 1024;
    words->slots = ARENA_NEW(words->arena, Word *, words->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        Word *word = old.slots[i];
        if (word)
            *slot_for(words, word->text, word->length, word->hash) = word;
    }
}

Word *words_intern(Words *words, const char *text, size_t length) {
    if (words->count * 2 >= words->capacity)
        grow(words);
    uint32_t hash = hash_of(text, length);
    Word **slot = slot_for(words, text, length, hash);
    if (!*slot) {
        *slot = ARENA_NEW(words->arena, Word, 1);
        **slot = (Word){.text = arena_copy(words->arena, text, length),
                        .length = (uint32_t)length,
                        .hash = hash,
                        .token = TOKEN_NAME};
        words->count++;
    }
    return *slot;
}

Word *words_intern_text(Words *words, const char *text) {
    return words_intern(words, text, strlen(text));
}

static void add_builtins(Words *words, const Builtin *rows, int count, ExprKind kind) {
    for (int id = count - 1; id >= 0; id--) {
        Word *word = words_intern_text(words, rows[id].name);
        Overload **first = rows[id].flags & BUILTIN_METHOD ? &word->methods : &word->builtins;
        Overload *overload = ARENA_NEW(words->arena, Overload, 1);
        *overload = (Overload){&rows[id], kind, id, *first};
        *first = overload;
        *(rows[id].result == SHAPE_NONE ? &word->names_sub : &word->names_function) = true;
    }
}

void words_init(Words *words, Arena *arena) {
    *words = (Words){.arena = arena};
#define KEYWORD(name, doc) words_intern_text(words, #name)->token = TOKEN_##name;
#include "noggin/compiler/syntax/keywords.def"
#undef KEYWORD
    add_builtins(words, stage_builtins, STAGE_BUILTIN_COUNT, EXPR_STAGE);
    add_builtins(words, core_builtins, CORE_BUILTIN_COUNT, EXPR_CORE);
}
