/* Why something failed, in words for the user. A function that can fail returns false or NULL and
 * fills the caller's Error; only a main prints it. */
#pragma once

#include "common/base.h"

typedef struct {
    char message[1024];
} Error;

#define OUT_OF_MEMORY "out of memory"

void error_format(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
void error_format_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* These are false, so that a failure is one line: `return error_set(error, ...)`. They are macros
 * so that the static analyser can see it. */
#define error_set(...) (error_format(__VA_ARGS__), error_failed())
#define error_no_memory(error) error_set(error, OUT_OF_MEMORY)
/* Puts "PLACE: " before the message. */
#define error_prefix(...) (error_format_prefix(__VA_ARGS__), error_failed())

/* Tells a failure that may pass from bad data, which the caller may then replace. */
bool error_is_no_memory(const Error *error);

static inline bool error_failed(void) {
    return false;
}
