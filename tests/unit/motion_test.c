#include "tests/support/unit.h"

#include "common/random.h"
#include "common/text.h"
#include "noggin/tables/builtins.h"
#include "player/game/easing.h"
#include "player/game/world/broad_phase.h"

#include <math.h>

static void every_easing_runs_from_0_to_1_without_a_jump(void **state) {
    (void)state;
    for (Easing easing = 0; easing < EASING_COUNT; easing++) {
        assert_float_equal(easing_apply(easing, 0), 0, 1e-6);
        assert_float_equal(easing_apply(easing, 1), 1, 1e-6);
        for (int i = 0; i < 1000; i++)
            assert_true(fabs(easing_apply(easing, (i + 1) / 1000.0) -
                             easing_apply(easing, i / 1000.0)) < 0.03);
    }
    assert_int_equal(text_find_word(EASING_CHOICES, "elastic"), EASING_COUNT - 1);
}

static Box random_box(Random *random) {
    int most = random_between(random, 0, 20) ? 40 : 3000;
    double left = random_between(random, -300, 300), top = random_between(random, -300, 300);
    double width = random_between(random, 1, most), height = random_between(random, 1, most);
    return (Box){left, top, left + width, top + height};
}

static void the_broad_phase_finds_what_trying_every_pair_does(void **state) {
    (void)state;
    Random random = {5};
    BroadPhase search = {0};
    for (int round = 0; round < 60; round++) {
        Box boxes[300];
        uint32_t count = (uint32_t)random_between(&random, 0, COUNT_OF(boxes));
        for (uint32_t i = 0; i < count; i++)
            boxes[i] = random_box(&random);
        assert_true(broad_phase_search(&search, boxes, count));

        size_t found = 0;
        for (uint32_t a = 0; a < count; a++) {
            for (uint32_t b = a + 1; b < count; b++) {
                if (!boxes_overlap(boxes[a], boxes[b]))
                    continue;
                assert_true(found < search.pairs.count);
                assert_memory_equal(&search.pairs.items[found++], (&(BoxPair){a, b}),
                                    sizeof(BoxPair));
            }
        }
        assert_int_equal(search.pairs.count, found);
    }
    broad_phase_free(&search);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_easing_runs_from_0_to_1_without_a_jump),
        cmocka_unit_test(the_broad_phase_finds_what_trying_every_pair_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
