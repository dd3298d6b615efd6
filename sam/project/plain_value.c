#include "sam/project/plain_value.h"

#include "common/text.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdefABCDEF"

static bool is_all(const char *text, const char *letters) {
    return text[strspn(text, letters)] == 0;
}

static bool has_comma_between_digits(const char *text) {
    for (const char *at = text; (at = strchr(at, ',')); at++)
        if (at > text && isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[1]))
            return true;
    return false;
}

static const char *number_advice(const char *text) {
    if (strpbrk(text, ";#'"))
        return ". A comment starts with a space and then ';'";
    if (has_comma_between_digits(text))
        return ". A comma could mean decimals or thousands: write 1.5 with a point, and 1500 "
               "with nothing";
    if (strstr(text, "−") || strstr(text, "–"))
        return ". Write the minus sign as a plain '-'";
    if (isdigit((unsigned char)text[text[0] == '-']))
        return ". Write one number alone, with no unit or spaces";
    return "";
}

bool plain_number(const char *text, double *number, Error *error) {
    if (!*text)
        return error_set(error, "has no value. Give it a number, or remove the line");
    return text_to_number(text, number) ||
           error_set(error, "needs a number, not '%.80s'%s", text, number_advice(text));
}

bool plain_colour(const char *text, double *number, Error *error) {
    size_t length = strlen(text);
    if (text[0] == '#' && (length == 4 || length == 7) && is_all(text + 1, HEX_DIGITS)) {
        unsigned long digits = strtoul(text + 1, NULL, 16);
        if (length == 4)
            digits = ((digits & 0xF00) << 8 | (digits & 0xF0) << 4 | (digits & 0xF)) * 0x11;
        *number = (double)digits;
        return true;
    }
    /* Six digits could be hexadecimal or decimal. */
    if (length == 6 && is_all(text, HEX_DIGITS))
        return error_set(error, "needs a colour, not '%s'. Did you mean '#%s'?", text, text);
    return (text_to_number(text, number) && *number == floor(double_clamp(*number, 0, 0xFFFFFF))) ||
           error_set(error, "needs a colour like #FF8800, not '%.80s'", text);
}

bool plain_boolean(const char *text, bool *boolean, Error *error) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        *boolean = i % 2;
        if (text_same_word(text, words[i]))
            return true;
    }
    return error_set(error, "needs true or false, not '%.80s'", text);
}

bool plain_number_list_is_clear(const char *text, Error *error) {
    return !has_comma_between_digits(text) || !strstr(text, ", ") ||
           error_set(error, "has commas with and without a space, so some may mean decimals. Write "
                            "decimals with a point, and a space after each comma: 1.5, 2");
}
