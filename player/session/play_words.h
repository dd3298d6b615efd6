/* One line of a play file, taken a word at a time. The arena owns all the text. */
#pragma once

#include "common/arena.h"
#include "common/error.h"
#include "common/value.h"

typedef struct {
    const char *next;
    Arena *arena;
} Words;

typedef struct {
    char *text;
    bool quoted;
} Word;

/* Takes the next line from `text`, without its comment or the spaces around it. */
bool words_read_line(Words *words, const char **text, Arena *arena, Error *error);
const char *words_rest(const Words *words);

/* A word, a comparison such as "<=", or text in quotes, where "" stands for a quote.
 * `wanted` says what is missing when the line has ended. */
bool words_take(Words *words, const char *wanted, Word *word, Error *error);
/* Text in quotes, or else the rest of the line as it is. */
bool words_take_rest(Words *words, const char *wanted, const char **text, Error *error);
/* A number, TRUE, FALSE or text in quotes. Any other word is an object's name, and comes as
 * VALUE_NONE with a string. */
bool words_take_value(Words *words, Value *value, Error *error);
