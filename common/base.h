/* The small words that every layer uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TUMBLEBRICK_VERSION "0.1.0"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#ifdef __MINGW32__ /* where "printf" means Microsoft's, which we do not use */
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

/* Compiled files are used in place, so their byte order must be the processor's. */
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "needs a little-endian processor");

/* A view of bytes that something else owns. */
typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}

/* Not-a-number becomes `low`, so the result is always safe to convert to an integer. */
static inline double double_clamp(double value, double low, double high) {
    return value > low ? (value < high ? value : high) : low;
}
