#include "tests/support/unit.h"

#include "common/array.h"
#include "common/file.h"
#include "common/folder.h"
#include "common/image.h"
#include "common/random.h"
#include "common/text.h"

#include <unistd.h>

static void names_fold_across_case_and_composition(void **state) {
    (void)state;
    char composed[NAME_SIZE], decomposed[NAME_SIZE], too_long[2 * NAME_SIZE] = "";
    assert_true(text_fold_name("ZO\xC3\x8B", composed));
    assert_true(text_fold_name("Zoe\xCC\x88", decomposed));
    assert_string_equal(composed, "zo\xC3\xAB");
    assert_string_equal(decomposed, composed);
    assert_false(text_fold_name("\xFF", composed));
    memset(too_long, 'a', NAME_SIZE - 1);
    assert_true(text_fold_name(too_long, composed));
    too_long[NAME_SIZE - 1] = 'a';
    assert_false(text_fold_name(too_long, composed));
}

static void only_plain_decimals_are_numbers(void **state) {
    (void)state;
    double number;
    assert_true(text_to_number("-1.5e2", &number) && number == -150);
    assert_true(text_to_number(".5", &number) && number == 0.5);
    const char *const refused[] = {"", "-", "1,5", "0x10", "nan", "inf", "1e999", "1 ", "1.2.3"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(text_to_number(refused[i], &number));
}

static void words_are_found_whole(void **state) {
    (void)state;
    assert_int_equal(text_find_word("in inside out", "INSIDE"), 1);
    assert_int_equal(text_find_word("in inside out", "out"), 2);
    assert_int_equal(text_find_word("in inside out", "ins"), -1);
    assert_int_equal(text_find_word("in inside out", ""), -1);
}

static const char *suggest(const char *wanted) {
    const char *const names[] = {"timesCounted", "duck", "x", "speed"};
    Suggestion suggestion = {.wanted = wanted};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        suggestion_offer(&suggestion, names[i]);
    return suggestion.best ? suggestion.best : "";
}

static void only_near_names_are_suggested(void **state) {
    (void)state;
    assert_string_equal(suggest("timescountd"), "timesCounted");
    assert_string_equal(suggest("dcuk"), "duck");
    assert_string_equal(suggest("y"), "");
    assert_string_equal(suggest("giraffe"), "");
}

static void an_arena_that_is_full_jumps_or_returns_null(void **state) {
    (void)state;
    static Arena arena;
    assert_null(arena_alloc(&arena, SIZE_MAX / 2, 4));
    ARRAY_OF(int) squares = {0};
    for (int i = 0; i < 10000; i++)
        assert_true(ARRAY_PUSH_IN(&arena, &squares, i * i));
    assert_int_equal(squares.items[77], 77 * 77);

    static jmp_buf full;
    arena.on_failure = &full;
    if (setjmp(full) == 0) {
        arena_alloc(&arena, SIZE_MAX / 2, 4);
        fail_msg("the arena did not jump");
    }
    arena_free(&arena);
    assert_int_equal(arena.size, 0);
}

static void blending_is_exact_at_both_ends_and_rounds_between(void **state) {
    (void)state;
    for (unsigned under = 0; under < 32; under++) {
        for (unsigned over = 0; over < 32; over++) {
            for (unsigned weight = 0; weight <= 32; weight++) {
                unsigned mixed = (under * (32 - weight) + over * weight + 16) / 32;
                assert_int_equal(
                    colour_blend((Colour)(under * 0x421), (Colour)(over * 0x421), weight),
                    mixed * 0x421);
            }
        }
    }
    assert_int_equal(alpha_weight(ALPHA_OPAQUE), 32);
}

/* SplitMix64's published first output for seed 0. Recorded play depends on it. */
static void the_generator_never_changes(void **state) {
    (void)state;
    assert_true(random_next(&(Random){0}) == 0xE220A8397B1DCDAFu);
}

static Bytes bytes_of(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static void an_abandoned_write_leaves_the_old_file_alone(void **state) {
    (void)state;
    char folder[] = "/tmp/tumblebrick-XXXXXX";
    assert_non_null(mkdtemp(folder));
    Arena arena = {0};
    Error error;
    const char *path = path_join(&arena, folder, "a.txt");
    assert_true(file_write(path, bytes_of("\xEF\xBB\xBFold"), &error));
    OutputFile output;
    assert_true(output_open(&output, path, &error));
    fputs("half", output.stream);
    output_abandon(&output);

    Bytes text;
    assert_true(file_read_text(path, 100, &arena, &text, &error));
    assert_string_equal((const char *)text.data, "old");
    assert_false(file_read(path, 2, &arena, &text, &error));
    assert_contains(error.message, "too large");
    assert_true(file_write(path, bytes_of("fine\ncaf\xE9"), &error));
    assert_false(file_read_text(path, 100, &arena, &text, &error));
    assert_contains(error.message, "a.txt:2: this is not UTF-8");
    assert_false(file_read(folder, 100, &arena, &text, &error));
    assert_contains(error.message, "a folder");

    assert_int_equal(remove(path), 0);
    assert_int_equal(rmdir(folder), 0); /* and so no temporary file was left */
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_fold_across_case_and_composition),
        cmocka_unit_test(only_plain_decimals_are_numbers),
        cmocka_unit_test(words_are_found_whole),
        cmocka_unit_test(only_near_names_are_suggested),
        cmocka_unit_test(an_arena_that_is_full_jumps_or_returns_null),
        cmocka_unit_test(blending_is_exact_at_both_ends_and_rounds_between),
        cmocka_unit_test(the_generator_never_changes),
        cmocka_unit_test(an_abandoned_write_leaves_the_old_file_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
