#include "noggin/vm/numbers.h"

#include <stdio.h>

static size_t format_whole(int64_t number, char text[NUMBER_TEXT_SIZE]) {
    uint64_t rest = (uint64_t)(number < 0 ? -number : number);
    size_t length = number < 0 ? 2 : 1;
    for (uint64_t power = 10; power <= rest; power *= 10)
        length++;
    text[0] = '-';
    char *at = text + length;
    *at = 0;
    do {
        *--at = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    return length;
}

size_t number_format(double number, char text[NUMBER_TEXT_SIZE]) {
    if (fabs(number) < 1e14 && number_is_whole(number))
        return format_whole((int64_t)number, text);
    /* The sign of not-a-number depends on the processor. */
    return (size_t)snprintf(text, NUMBER_TEXT_SIZE, "%.14g", isnan(number) ? fabs(number) : number);
}

const char *number_text(double number, char text[NUMBER_TEXT_SIZE]) {
    number_format(number, text);
    return text;
}

double number_mod_slowly(double a, double b) {
    bool are_whole = number_is_whole(a) && number_is_whole(b) && b != 0;
    double remainder = are_whole ? (double)((int64_t)a % (int64_t)b) : fmod(a, b);
    return remainder != 0 && (remainder < 0) != (b < 0) ? remainder + b : remainder;
}
