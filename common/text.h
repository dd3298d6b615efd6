/* UTF-8 text as users type it: words, names and numbers. */
#pragma once

#include "common/arena.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* How many bytes from the start are UTF-8 with no zero byte. */
size_t text_valid_length(Bytes text);
Bytes text_without_mark(Bytes text);

static inline bool text_continues_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

/* Equal but for ASCII letter case, as keywords and keys are. */
bool text_same_word(const char *a, const char *b);

/* The index of a word, in any ASCII letter case, among words with a space between; or -1. */
int text_find_word(const char *words, const char *word);

static inline bool text_has_word(const char *words, const char *word) {
    return text_find_word(words, word) >= 0;
}

/* The one spelling under which assets, scenes and objects are stored and found: composed and case
 * folded for all of Unicode. False when the name is not UTF-8 or does not fit. */
enum { NAME_SIZE = 256 };
bool text_fold_name(const char *name, char folded[NAME_SIZE]);

/* A whole string that is one finite decimal number, such as "-1.5" or "2e3". */
bool text_to_number(const char *text, double *number);

/* Finds the nearest of some names to one that was mistyped: start with the wanted name, offer each
 * candidate, then read `best`, which stays NULL when none is near. */
typedef struct {
    const char *wanted, *best;
    int distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);
/* " Did you mean 'NAME'?", or "" when there is no suggestion. */
const char *suggestion_phrase(const Suggestion *suggestion, char phrase[NAME_SIZE]);
