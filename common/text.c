#include "common/text.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

size_t text_valid_length(Bytes text) {
    size_t at = 0;
    while (at < text.size && text.data[at]) {
        utf8proc_int32_t point;
        utf8proc_ssize_t length =
            utf8proc_iterate(text.data + at, (utf8proc_ssize_t)(text.size - at), &point);
        if (length <= 0)
            break;
        at += (size_t)length;
    }
    return at;
}

bool text_same_word(const char *a, const char *b) {
    return strcasecmp(a, b) == 0;
}

Bytes text_without_mark(Bytes text) {
    size_t size = strlen(BYTE_ORDER_MARK);
    bool has_mark = text.size >= size && memcmp(text.data, BYTE_ORDER_MARK, size) == 0;
    return has_mark ? (Bytes){text.data + size, text.size - size} : text;
}

int text_find_word(const char *words, const char *word) {
    for (int index = 0; *words; index++) {
        size_t length = strcspn(words, " ");
        if (strncasecmp(words, word, length) == 0 && word[length] == 0)
            return index;
        words += length + (words[length] == ' ');
    }
    return -1;
}

bool text_fold_name(const char *name, char folded[NAME_SIZE]) {
    const utf8proc_option_t options =
        UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD;
    utf8proc_int32_t points[NAME_SIZE + 1];
    utf8proc_ssize_t length =
        utf8proc_decompose((const utf8proc_uint8_t *)name, 0, points, NAME_SIZE, options);
    if (length >= 0 && length <= NAME_SIZE)
        length = utf8proc_reencode(points, length, options);
    bool fits = length >= 0 && length < NAME_SIZE;
    size_t size = fits ? (size_t)length : 0;
    memcpy(folded, points, size);
    folded[size] = 0;
    return fits;
}

bool text_to_number(const char *text, double *number) {
    if (text[strspn(text, "0123456789+-.eE")] != 0)
        return false;
    char *end;
    *number = strtod(text, &end);
    return end != text && *end == 0 && isfinite(*number);
}

enum { LONGEST_COMPARED = 64 };

/* Edits between two names, where swapping neighbours is one edit and letter case is none. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int table[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                table[i][j] = i + j;
                continue;
            }
            int x = tolower((unsigned char)a[i - 1]), y = tolower((unsigned char)b[j - 1]);
            int best = int_min(table[i - 1][j - 1] + (x != y),
                               int_min(table[i - 1][j], table[i][j - 1]) + 1);
            if (i > 1 && j > 1 && x == tolower((unsigned char)b[j - 2]) &&
                y == tolower((unsigned char)a[i - 2]))
                best = int_min(best, table[i - 2][j - 2] + 1);
            table[i][j] = best;
        }
    }
    return table[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *candidate) {
    int wanted_length = (int)strnlen(suggestion->wanted, LONGEST_COMPARED + 1);
    int length = (int)strnlen(candidate, LONGEST_COMPARED + 1);
    int longer = int_max(wanted_length, length);
    int allowed = int_min(3, (longer + 1) / 3);
    if (longer > LONGEST_COMPARED || abs(wanted_length - length) > allowed)
        return;
    int distance = edit_distance(suggestion->wanted, wanted_length, candidate, length);
    if (distance <= allowed && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

const char *suggestion_phrase(const Suggestion *suggestion, char phrase[NAME_SIZE]) {
    if (!suggestion->best)
        return "";
    snprintf(phrase, NAME_SIZE, " Did you mean '%s'?", suggestion->best);
    return phrase;
}
