#include "common/buffer.h"

#include "common/array.h"

#include <stdio.h>
#include <string.h>

/* Always leaves a byte to spare, for the zero that ends a string. */
static uint8_t *claim(Buffer *buffer, size_t size) {
    if (buffer->failed || size > SIZE_MAX / 2 ||
        !array_reserve(NULL, &buffer->data, &buffer->capacity, buffer->size + size + 1, 1)) {
        buffer->failed = true;
        return NULL;
    }
    buffer->size += size;
    return buffer->data + buffer->size - size;
}

void *buffer_extend(Buffer *buffer, size_t size) {
    uint8_t *space = claim(buffer, size);
    return space ? memset(space, 0, size) : NULL;
}

void buffer_append(Buffer *buffer, const void *data, size_t size) {
    uint8_t *space = claim(buffer, size);
    if (space && size)
        memcpy(space, data, size);
}

void buffer_append_byte(Buffer *buffer, uint8_t byte) {
    buffer_append(buffer, &byte, 1);
}

void buffer_append_text(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *space = (char *)claim(buffer, length);
    if (space)
        vsnprintf(space, length + 1, format, arguments);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_text(Buffer *buffer) {
    if (!buffer->data)
        return "";
    buffer->data[buffer->size] = 0;
    return (const char *)buffer->data;
}

Bytes buffer_bytes(const Buffer *buffer) {
    return (Bytes){buffer->data, buffer->size};
}

bool buffer_check(const Buffer *buffer, Error *error) {
    return !buffer->failed || error_no_memory(error);
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}
