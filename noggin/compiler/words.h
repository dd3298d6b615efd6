/* Every name in a program, kept once whatever its ASCII letter case, so that names compare as
 * pointers. A Word also holds what its name means in every script. The arena owns them. */
#pragma once

#include "noggin/compiler/tree.h"

/* One row of the built-in table. */
typedef struct Overload {
    const Builtin *row;
    ExprKind kind; /* EXPR_CORE or EXPR_STAGE */
    int id;
    struct Overload *next;
} Overload;

struct Word {
    const char *text; /* as it was first spelled */
    uint32_t length, hash;
    uint8_t token;                  /* TOKEN_NAME, or its keyword */
    bool names_sub, names_function; /* in some script, or among the built-ins */
    Overload *builtins, *methods;
    Variable *local; /* what it means at the place being checked */
};

typedef struct {
    Arena *arena;
    Word **slots;
    size_t count, capacity;
} Words;

/* Starts with the keywords and the built-ins. */
void words_init(Words *words, Arena *arena);
Word *words_intern(Words *words, const char *text, size_t length);
Word *words_intern_text(Words *words, const char *text);
