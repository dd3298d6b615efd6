#include "common/maths.h"
#include "common/random.h"
#include "tests/support/unit.h"

#include <float.h>

enum { TRIES = 20000 };

static const long double pi = 3.141592653589793238462643383279502884L;

static double between(Random *random, double low, double high) {
    return low + (high - low) * random_fraction(random);
}

static void assert_close(double actual, long double truth, double last_places) {
    if (fabsl(actual - truth) > last_places * DBL_EPSILON * fabsl(truth))
        fail_msg("%.17g should be %.17Lg", actual, truth);
}

static void agrees_with_the_c_library(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < TRIES; i++) {
        double degrees = between(&random, -720, 720), x = between(&random, -9, 9);
        assert_true(fabsl(maths_sine(degrees) - sinl(degrees * pi / 180)) < 2 * DBL_EPSILON);
        assert_true(fabsl(maths_cosine(degrees) - cosl(degrees * pi / 180)) < 2 * DBL_EPSILON);
        assert_close(maths_direction(degrees / 80, x), atan2l(degrees / 80, x) * 180 / pi, 4);
        assert_close(maths_exp(degrees * 0.9), expl(degrees * 0.9), 1);
        assert_close(maths_power(fabs(degrees), 10 * x), powl(fabs(degrees), 10 * x), 1);
    }
}

static void whole_answers_are_exact(void **state) {
    (void)state;
    for (int base = -40; base <= 40; base++) {
        double power = 1;
        for (int exponent = 0; exponent < 60 && fabs(power) < 0x1p53; exponent++) {
            assert_true(maths_power(base, exponent) == power);
            power *= base;
        }
        assert_true(maths_power(base * base, 0.5) == fabs((double)base));
    }
    for (int exponent = -1074; exponent < 1024; exponent++)
        assert_true(maths_power(2, exponent) == ldexp(1, exponent));
    for (int degrees = -135; degrees <= 180; degrees += 45)
        assert_true(maths_direction(round(maths_sine(degrees)), round(maths_cosine(degrees))) ==
                    degrees);
    assert_true(maths_sine(180) == 0 && maths_cosine(-540) == -1);
}

static void extremes_are_as_in_c(void **state) {
    (void)state;
    const double values[] = {0, 1, -1, 2, -2, 1e308, -1e308, INFINITY, -INFINITY, NAN};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        for (size_t k = 0; k < COUNT_OF(values); k++) {
            double ours = maths_power(values[i], values[k]), theirs = pow(values[i], values[k]);
            assert_true(isnan(theirs) ? isnan(ours) : ours == theirs || fabs(theirs) < DBL_MIN);
            assert_true(!isnan(maths_direction(values[i], values[k])) ==
                        !isunordered(values[i], values[k]));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(agrees_with_the_c_library),
                                       cmocka_unit_test(whole_answers_are_exact),
                                       cmocka_unit_test(extremes_are_as_in_c)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
