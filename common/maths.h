/* What a run may depend on. The C library's sin, exp, pow and atan2 differ in their last digit from
 * one platform to the next; these use only arithmetic, which is the same everywhere. */
#pragma once

#include <math.h>

/* Exact at every right angle. */
double maths_sine(double degrees);
double maths_cosine(double degrees);
/* The direction of (x, y), from -180 to 180 degrees. Exact at every multiple of 45. */
double maths_direction(double y, double x);

double maths_exp(double exponent);
/* As pow. A result that a double can hold exactly is exact. */
double maths_power(double base, double exponent);

static inline double maths_length(double x, double y) {
    return sqrt(x * x + y * y);
}
