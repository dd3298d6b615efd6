#include "common/buffer.h"
#include "common/ini.h"
#include "tests/support/unit.h"

/* Checks a file's reading, written as "LINE[section]LINE<key|value>" with "LINE!" for a mistake. */
static void expect_reading(const char *text, const char *expected) {
    Arena arena = {0};
    Buffer seen = {0};
    IniFile file;
    Error error;
    assert_true(ini_file_parse(&file, text, &arena, &error));
    for (size_t i = 0; i < file.sections.count; i++) {
        const IniSection *section = &file.sections.items[i];
        buffer_format(&seen, "%d[%s]", section->line, section->name);
        for (size_t j = 0; j < section->entries.count; j++) {
            const IniEntry *entry = &section->entries.items[j];
            buffer_format(&seen, "%d<%s|%s>", entry->line, entry->key, entry->value);
        }
    }
    for (size_t i = 0; i < file.mistakes.count; i++)
        buffer_format(&seen, "%d!", file.mistakes.items[i].line);
    assert_string_equal(buffer_text(&seen), expected);
    buffer_free(&seen);
    arena_free(&arena);
}

static void keeps_empty_sections_and_line_numbers(void **state) {
    (void)state;
    expect_reading("k=0\n[a]\n\n[ b c ]\nx = 1\nx =\n", "1[]1<k|0>2[a]4[b c]5<x|1>6<x|>");
    expect_reading("", "");
}

static void reads_any_indent_and_line_end(void **state) {
    (void)state;
    expect_reading("[a]\r\nx = 1\r\n\t y = 2 \r  [b]\rz: 3", "1[a]2<x|1>3<y|2>4[b]5<z|3>");
}

static void knows_comments_from_values(void **state) {
    (void)state;
    expect_reading("; a\n # b\n[a] ; c\nx = #F00 ; d\ny = a;b\nz = \"a ; b\" ; e\nw = 5\" ; f",
                   "3[a]4<x|#F00>5<y|a;b>6<z|\"a ; b\">7<w|5\">");
}

static void takes_a_spaced_hash_and_a_no_break_space_as_typed(void **state) {
    (void)state;
    expect_reading("a = \"x # y\" # z\nb = #1 #\nc\xC2\xA0=\xC2\xA0\"\xC2\xA0\"",
                   "1[]1<a|\"x # y\">2<b|#1>3<c|\"\xC2\xA0\">");
}

static void reads_long_lines_and_headings(void **state) {
    (void)state;
    Arena arena = {0};
    expect_reading(arena_format(&arena, "[%0300d]\nx = %090000d\n", 1, 2),
                   arena_format(&arena, "1[%0300d]2<x|%090000d>", 1, 2));
    arena_free(&arena);
}

static void reads_a_line_of_any_length_around_the_buffers_sizes(void **state) {
    (void)state;
    Arena arena = {0};
    for (int length = 190; length < 820; length++)
        expect_reading(arena_format(&arena, "%0*d=1\ny=2", length, 0),
                       arena_format(&arena, "1[]1<%0*d|1>2<y|2>", length, 0));
    arena_free(&arena);
}

static void reads_files_that_were_joined_with_their_marks(void **state) {
    (void)state;
    expect_reading("[a]\nx = 1\n\xEF\xBB\xBF[b]\nx = 2\n\xEF\xBB\xBF; c\n", "1[a]2<x|1>3[b]4<x|2>");
}

static void notes_every_mistake(void **state) {
    (void)state;
    expect_reading("[a\nx\n= 1\n[b] y = 2\nz = 3", "1[a]4[b]5<z|3>1!2!3!4!");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_empty_sections_and_line_numbers),
        cmocka_unit_test(reads_any_indent_and_line_end),
        cmocka_unit_test(knows_comments_from_values),
        cmocka_unit_test(takes_a_spaced_hash_and_a_no_break_space_as_typed),
        cmocka_unit_test(reads_long_lines_and_headings),
        cmocka_unit_test(reads_a_line_of_any_length_around_the_buffers_sizes),
        cmocka_unit_test(reads_files_that_were_joined_with_their_marks),
        cmocka_unit_test(notes_every_mistake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
