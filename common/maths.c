#include "common/maths.h"

#include "common/base.h"

#define RADIANS_A_DEGREE 0.017453292519943295
#define DEGREES_A_RADIAN 57.29577951308232

/* Adding this and taking it away again rounds to a whole number. */
#define ROUNDER 0x1.8p52

/* The series for cos x (first = 2) or sin x / x (first = 3) is 1 - x^2 * this. */
static inline double sine_series(double square, int first) {
    static const double over_factorial[] = {1,
                                            1,
                                            1 / 2.,
                                            1 / 6.,
                                            1 / 24.,
                                            1 / 120.,
                                            1 / 720.,
                                            1 / 5040.,
                                            1 / 40320.,
                                            1 / 362880.,
                                            1 / 3628800.,
                                            1 / 39916800.,
                                            1 / 479001600.,
                                            1 / 6227020800.,
                                            1 / 87178291200.,
                                            1 / 1307674368000.,
                                            1 / 20922789888000.,
                                            1 / 355687428096000.};
    const double *term = over_factorial + first, fourth = square * square;
    double low = (term[0] - square * term[2]) + fourth * (term[4] - square * term[6]);
    double high = (term[8] - square * term[10]) + fourth * (term[12] - square * term[14]);
    return low + fourth * fourth * high;
}

/* Works from the nearest right angle. */
static inline double turned_sine(double degrees, int quarter_turns) {
    if (!(fabs(degrees) < 1e9)) {
        if (!isfinite(degrees))
            return NAN;
        degrees = fmod(degrees, 360);
    }
    double quarters = (degrees * (1.0 / 90) + ROUNDER) - ROUNDER;
    double x = (degrees - 90 * quarters) * RADIANS_A_DEGREE, square = x * x;
    unsigned quadrant = (unsigned)((int)quarters + quarter_turns);
    double value = quadrant & 1 ? 1 - square * sine_series(square, 2)
                                : x - x * square * sine_series(square, 3);
    return quadrant & 2 ? 0 - value : value;
}

double maths_sine(double degrees) {
    return turned_sine(degrees, 0);
}

double maths_cosine(double degrees) {
    return turned_sine(degrees, 1);
}

/* For a slope of at most 0.42 either way. */
static double gentle_angle(double slope) {
    double square = slope * slope, series = 0;
#pragma GCC unroll 21
    for (int odd = 43; odd > 1; odd -= 2)
        series = 1.0 / odd - square * series;
    return (slope - slope * square * series) * DEGREES_A_RADIAN;
}

double maths_direction(double y, double x) {
    double across = fabs(x), up = fabs(y);
    if (across == 0 && up == 0)
        return 0;
    double slope = across == up ? 1 : up < across ? up / across : across / up;
    double angle =
        slope > 0.42 ? 45 + gentle_angle((slope - 1) / (slope + 1)) : gentle_angle(slope);
    if (up > across)
        angle = 90 - angle;
    if (x < 0)
        angle = 180 - angle;
    return y < 0 ? 0 - angle : angle;
}

/* A number held as a sum, for twice the digits. A power magnifies its logarithm's error. */
typedef struct {
    double high, low;
} Wide;

static const Wide log_of_two = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

static inline Wide wide(double number) {
    return (Wide){number, 0};
}

static inline Wide exact_sum(double a, double b) {
    double sum = a + b, from_b = sum - a;
    return (Wide){sum, (a - (sum - from_b)) + (b - from_b)};
}

static inline Wide halves_of(double number) {
    double spread = number * 0x1.0000002p27, high = spread - (spread - number);
    return (Wide){high, number - high};
}

static inline Wide add(Wide a, Wide b) {
    Wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + a.low + b.low);
}

static inline Wide multiply(Wide a, Wide b) {
    Wide p = halves_of(a.high), q = halves_of(b.high);
    double product = a.high * b.high;
    double lost = p.high * q.high - product + p.high * q.low + p.low * q.high + p.low * q.low;
    return exact_sum(product, lost + (a.high * b.low + a.low * b.high));
}

static inline Wide divide(Wide a, Wide b) {
    double first = a.high / b.high;
    return exact_sum(first, add(a, multiply(b, wide(-first))).high / b.high);
}

/* log m = 2 (s + s^3 / 3 + s^5 / 5 ...), where s = (m - 1) / (m + 1). */
static Wide logarithm(double number) {
    int twos;
    double mantissa = frexp(number, &twos);
    if (mantissa < 0.707) {
        mantissa *= 2;
        twos--;
    }
    Wide s = divide(wide(mantissa - 1), exact_sum(mantissa, 1)), square = multiply(s, s);
    Wide series = {0};
    for (int odd = 29; odd > 5; odd -= 2)
        series.high = 1.0 / odd + square.high * series.high;
    for (int odd = 5; odd > 0; odd -= 2)
        series = add(divide(wide(1), wide(odd)), multiply(square, series));
    return add(multiply(log_of_two, wide(twos)), multiply(add(s, s), series));
}

static double exponential(Wide exponent) {
    double twos = (exponent.high / log_of_two.high + ROUNDER) - ROUNDER;
    Wide rest = add(exponent, multiply(log_of_two, wide(-twos))), series = {1, 0};
    for (int term = 17; term > 4; term--)
        series.high = 1 + rest.high / term * series.high;
    for (int term = 4; term > 0; term--)
        series = add(wide(1), multiply(divide(rest, wide(term)), series));
    return ldexp(series.high, (int)twos);
}

enum { BEYOND_ANY_DOUBLE = 800 };

double maths_exp(double exponent) {
    if (isnan(exponent))
        return NAN;
    return exponential(wide(double_clamp(exponent, -BEYOND_ANY_DOUBLE, BEYOND_ANY_DOUBLE)));
}

double maths_power(double base, double exponent) {
    /* The C standard fixes each of these results. */
    if (base == 0 || !isfinite(base) || !isfinite(exponent))
        return pow(base, exponent);
    if (base < 0 && exponent != floor(exponent))
        return NAN;
    double sign = base < 0 && fmod(exponent, 2) != 0 ? -1 : 1;
    Wide log = logarithm(fabs(base));
    double roughly = log.high * exponent;
    bool is_extreme = roughly == 0 || fabs(roughly) > BEYOND_ANY_DOUBLE;
    return sign * (is_extreme ? maths_exp(roughly) : exponential(multiply(log, wide(exponent))));
}
