#include "tests/support/unit.h"

#include "common/arena.h"
#include "player/system/leaks.h"

static void only_what_is_still_allocated_is_reported(void **state) {
    (void)state;
    Buffer freed = {0}, kept = {0}, report = {0};
    Arena arena = {0};
    leaks_start_watching();
    for (int i = 0; i < 1000; i++)
        buffer_append_text(&freed, "grows and moves");
    assert_non_null(arena_alloc(&arena, 10, 1));
    assert_non_null(buffer_extend(&kept, 99));
    buffer_free(&freed);
    arena_free(&arena);
    leaks_report(&report);

    assert_contains(buffer_text(&report), "leak: 100 bytes from ");
    assert_contains(buffer_text(&report), "leaks: 1 blocks, 100 bytes");
    buffer_free(&kept);
    buffer_free(&report);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_what_is_still_allocated_is_reported)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
