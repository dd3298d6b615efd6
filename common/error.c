#include "common/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Formats into a copy, so that an argument may be the old message. */
void error_format(Error *error, const char *format, ...) {
    Error result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.message, sizeof result.message, format, arguments);
    va_end(arguments);
    *error = result;
}

bool error_is_no_memory(const Error *error) {
    static const char ending[] = OUT_OF_MEMORY;
    size_t length = strlen(error->message);
    return length >= strlen(ending) &&
           strcmp(error->message + length - strlen(ending), ending) == 0;
}

void error_format_prefix(Error *error, const char *format, ...) {
    char place[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    error_format(error, "%s: %s", place, error->message);
}
