/* The interpreter's quick arithmetic gives what the C library gives, above all near the edges. */
#include "common/random.h"
#include "noggin/vm/numbers.h"
#include "tests/support/unit.h"

enum { TRIALS = 500000 };

/* From 0 up to 2 to the power of `bits`, with each length as likely as the next. */
static double any_whole(Random *random, int bits) {
    return (double)(random_next(random) >> (64 - random_between(random, 1, bits)));
}

/* On a multiple of `step`, or just beside one. */
static double near_multiple(Random *random, double step) {
    static const double nudges[] = {0, 0, 1, -1, 0.5, -0.5, 0.25, 1e-20, 1e300, INFINITY};
    double number = floor(any_whole(random, 64) / step) * step;
    number += nudges[random_next(random) % COUNT_OF(nudges)];
    if (random_next(random) % 4 == 0)
        number = nextafter(number, random_next(random) % 2 ? INFINITY : -INFINITY);
    return random_next(random) % 2 ? number : -number;
}

static void expect_same(const char *what, double a, double b, double got, double wanted) {
    if (got != wanted && !(isnan(got) && isnan(wanted)))
        fail_msg("%s of %.17g and %.17g is %.17g, not %.17g", what, a, b, got, wanted);
}

static double floored_remainder(double a, double b) {
    double remainder = fmod(a, b);
    return remainder != 0 && (remainder < 0) != (b < 0) ? remainder + b : remainder;
}

static void division_by_multiplying_is_exact(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < TRIALS; i++) {
        double b = 1 + any_whole(&random, i % 2 ? 49 : 4), a = near_multiple(&random, b);
        assert_true(divisor_fits(b));
        expect_same("MOD", a, b, number_mod_by(a, divisor_of(b)), floored_remainder(a, b));
        expect_same("\\", a, b, number_whole_divide_by(a, divisor_of(b)), floor(a / b));
    }
}

static void mod_takes_any_divisor(void **state) {
    (void)state;
    Random random = {2};
    for (int i = 0; i < TRIALS; i++) {
        double a = near_multiple(&random, 1), b = near_multiple(&random, 1);
        if (b != 0)
            expect_same("MOD", a, b, number_mod(a, b), floored_remainder(a, b));
    }
}

static void rounding_is_exact(void **state) {
    (void)state;
    Random random = {3};
    for (int i = 0; i < TRIALS; i++) {
        double a = near_multiple(&random, 1);
        expect_same("Floor", a, 0, number_floor(a), floor(a));
        expect_same("Ceil", a, 0, number_ceil(a), ceil(a));
        expect_same("Round", a, 0, number_round(a), round(a));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(division_by_multiplying_is_exact),
        cmocka_unit_test(mod_takes_any_divisor),
        cmocka_unit_test(rounding_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
