/* NOGGIN's arithmetic, shared by the interpreter and by the compiler's folding of constants. */
#pragma once

#include "common/maths.h"
#include "noggin/vm/opcodes.h"

#include <math.h>

/* Adding this to a number of modest size rounds it to a whole one, in the sum's low bits. */
#define ROUNDER 0x1.8p52
#define ROUNDER_BITS UINT64_C(0x4338000000000000)

enum { NUMBER_TEXT_SIZE = 32 };

/* As Print writes it. Returns the length. */
size_t number_format(double number, char text[NUMBER_TEXT_SIZE]);

/* The same, for a message. */
#define NUMBER_TEXT(number) number_text(number, (char[NUMBER_TEXT_SIZE]){0})
const char *number_text(double number, char text[NUMBER_TEXT_SIZE]);

double number_mod_slowly(double a, double b);

static inline double number_floor(double number) {
    if (__builtin_expect(!(fabs(number) < 0x1p52), 0))
        return number;
    double whole = (double)(int64_t)number;
    return __builtin_expect(whole > number, 0) ? whole - 1 : whole;
}

static inline double number_ceil(double number) {
    if (__builtin_expect(!(fabs(number) < 0x1p52), 0))
        return number;
    int64_t whole = (int64_t)number;
    return (double)(whole + ((double)whole < number));
}

/* Adding a whole half would take the number just below a half up to 1. */
static inline double number_round(double number) {
    if (__builtin_expect(!(fabs(number) < 0x1p52), 0))
        return number;
    return (double)(int64_t)(number + copysign(0x1.fffffffffffffp-2, number));
}

static inline bool number_is_whole(double number) {
    return fabs(number) < 0x1p63 && (double)(int64_t)number == number;
}

static inline bool power_is_defined(double base, double exponent) {
    return base == 0 ? !(exponent < 0) : !(base < 0) || exponent == number_floor(exponent);
}

static inline double number_power(double base, double exponent) {
    return exponent == 2 ? base * base : maths_power(base, exponent);
}

static inline double number_min(double a, double b) {
    return b < a ? b : a;
}

static inline double number_max(double a, double b) {
    return b > a ? b : a;
}

/* A positive whole number, ready for MOD by multiplying. */
typedef struct {
    double value, inverse, bias;
} Divisor;

static inline bool divisor_fits(double b) {
    return b >= 1 && b < 0x1p50 && (b + ROUNDER) - ROUNDER == b;
}

static inline Divisor divisor_of(double b) {
    double inverse = 1 / b;
    return (Divisor){b, inverse, 0.5 * inverse - 0.5};
}

static inline double guess_quotient(double a, Divisor b) {
    return ((a * b.inverse + b.bias) + ROUNDER) - ROUNDER;
}

/* Every step after the guess is exact, so a remainder in range is the answer. */
static inline double number_mod_by(double a, Divisor b) {
    double remainder = a - guess_quotient(a, b) * b.value;
    bool is_right = a > -0x1p51 && a < 0x1p53 && remainder >= 0 && remainder < b.value;
    return __builtin_expect(is_right, 1) ? remainder : number_mod_slowly(a, b.value);
}

/* Nearer than 1 to the next multiple, a / b might round up to it. */
static inline double number_whole_divide_by(double a, Divisor b) {
    double quotient = guess_quotient(a, b), remainder = a - quotient * b.value;
    bool is_right = fabs(a) < 0x1p51 && remainder >= 0 && remainder + 1 <= b.value;
    return __builtin_expect(is_right, 1) ? quotient : number_floor(a / b.value);
}

static inline double number_mod(double a, double b) {
    if (__builtin_expect(a >= 0 && a < 0x1p63 && b >= 1 && b < 0x1p63, 1)) {
        int64_t whole_a = (int64_t)a, whole_b = (int64_t)b;
        if (__builtin_expect((double)whole_a >= a && (double)whole_b >= b, 1))
            return (double)(whole_a % whole_b);
    }
    return number_mod_slowly(a, b);
}
