#include "common/error.h"

#include <stdarg.h>
#include <stdio.h>

/* Formats into a copy, so that an argument may be the old message. */
void error_format(Error *error, const char *format, ...) {
    Error result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.message, sizeof result.message, format, arguments);
    va_end(arguments);
    *error = result;
}

void error_format_prefix(Error *error, const char *format, ...) {
    char place[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    error_format(error, "%s: %s", place, error->message);
}
