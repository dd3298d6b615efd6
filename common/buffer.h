/* Bytes or text being written. A zeroed Buffer is empty. Running out of memory is remembered in
 * `failed` and makes later writes do nothing, so a writer checks once, at its end. */
#pragma once

#include "common/error.h"

#include <stdarg.h>

typedef struct {
    uint8_t *data;
    size_t size, capacity;
    bool failed;
} Buffer;

/* Adds `size` zero bytes and returns them, or NULL. */
void *buffer_extend(Buffer *buffer, size_t size);
void buffer_append(Buffer *buffer, const void *data, size_t size);
void buffer_append_byte(Buffer *buffer, uint8_t byte);
void buffer_append_text(Buffer *buffer, const char *text);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* The contents as a string, valid until the next write. */
const char *buffer_text(Buffer *buffer);
Bytes buffer_bytes(const Buffer *buffer);
bool buffer_check(const Buffer *buffer, Error *error);
void buffer_free(Buffer *buffer);
