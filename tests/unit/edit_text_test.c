/* Edits that keep a hand-written file as its author left it. */
#include "tests/support/unit.h"

#include "common/random.h"
#include "common/text.h"
#include "sam/edit/ini_text.h"
#include "sam/edit/line_merge.h"
#include "sam/edit/plain_text.h"
#include "sam/project/document.h"

static void expect_set(const char *before, const char *key, const char *value, const char *after) {
    IniText ini = ini_text_from(before);
    ini_text_set(&ini, 0, key, value);
    assert_string_equal(ini.text->str, after);
    ini_text_close(&ini);
}

static void a_value_changes_and_nothing_else(void **state) {
    (void)state;
    expect_set("[a]\n\tX=1 ; why\ny = 2\n", "x", "300", "[a]\n\tX=300 ; why\ny = 2\n");
    expect_set("[a]\nx = 540    ; lined up\n", "x", "7", "[a]\nx = 7      ; lined up\n");
    expect_set("[a]\nx = 1  # tight\n", "x", "12345", "[a]\nx = 12345 # tight\n");
    expect_set("[a]\nx : 1\n", "x", "2", "[a]\nx : 2\n");
    expect_set("[a]\nx =\n", "x", "2", "[a]\nx = 2\n");
    expect_set("[a]\nx = ; none yet\n", "x", "2", "[a]\nx = 2 ; none yet\n");
    expect_set("[a]\ntext = \"a ; b\" ; c\n", "text", "d", "[a]\ntext = d ; c\n");
    expect_set("[a]\ntint = #FF0000 ; red\n", "tint", "#00F", "[a]\ntint = #00F ; red\n");
    expect_set("[a]\nScript . Host = a\n", "script.host", "b", "[a]\nScript . Host = b\n");
    expect_set("[a]\nx\xC2\xA0=\xC2\xA0"
               "1\n",
               "x", "2",
               "[a]\nx\xC2\xA0=\xC2\xA0"
               "2\n");
}

static void a_new_key_looks_like_its_neighbours(void **state) {
    (void)state;
    expect_set("[a]\n  x=1\n\n; b\n[b]\n", "y", "2", "[a]\n  x=1\n  y=2\n\n; b\n[b]\n");
    expect_set(BYTE_ORDER_MARK "[a]\r\nx = 1\r\n", "y", "2",
               BYTE_ORDER_MARK "[a]\r\nx = 1\r\ny = 2\r\n");
    expect_set("[a]\rx = 1", "y", "2", "[a]\rx = 1\ry = 2");
    expect_set("[a]\r\nx = 1\r\ny = 2", "y", NULL, "[a]\r\nx = 1");
}

static void a_section_takes_its_comments_along(void **state) {
    (void)state;
    const char *before =
        "; file\n[object a]\nx = 1\n\n; alone\n\n; of b\n[object b] ; b\n; y = 2\n\n[object c]\n";
    IniText ini = ini_text_from(before);
    ini_text_move_section(&ini, 1, 3);
    assert_string_equal(
        ini.text->str,
        "; file\n[object a]\nx = 1\n\n; alone\n\n[object c]\n\n; of b\n[object b] ; b\n; y = 2\n");
    ini_text_move_section(&ini, 2, 1);
    assert_string_equal(ini.text->str, before);
    ini_text_rename_section(&ini, 1, "Zoë");
    ini_text_remove_section(&ini, 0);
    assert_string_equal(ini.text->str,
                        "; file\n\n; alone\n\n; of b\n[object Zoë] ; b\n; y = 2\n\n[object c]\n");
    ini_text_close(&ini);
}

static void fill_at_random(Random *random, GString *text, const char *const *parts, size_t count) {
    for (uint64_t left = random_next(random) % 9; left; left--)
        g_string_append(text, parts[random_next(random) % count]);
}

static void any_text_reads_back_as_it_was_typed(void **state) {
    (void)state;
    static const char *const parts[] = {"a", " ", "\"", ";",  "#",       ",",
                                        "=", "]", "é",  "\t", "\xC2\xA0"};
    Random random = {1};
    for (int round = 0; round < 3000; round++) {
        g_autoptr(GString) text = g_string_new("");
        fill_at_random(&random, text, parts, COUNT_OF(parts));
        g_autofree char *value = ini_value_quoted(text->str, false);
        IniText ini = ini_text_from("[a]\ntext = old ; note\n");
        ini_text_set(&ini, 0, "text", value);
        assert_string_equal(
            value_text(ini.file.sections.items[0].entries.items[0].value, &ini.arena), text->str);
        ini_text_set(&ini, 0, "text", "old");
        g_string_replace(ini.text, " ", "", 0);
        assert_string_equal(ini.text->str, "[a]\ntext=old;note\n");
        ini_text_close(&ini);
    }
}

static void typing_keeps_the_mark_and_the_line_ends(void **state) {
    (void)state;
    g_autofree char *merged = plain_text_merge(BYTE_ORDER_MARK "a\r\nb\nc\r\n", "a\nb\nc\nd\n");
    assert_string_equal(merged, BYTE_ORDER_MARK "a\r\nb\nc\r\nd\r\n");

    static const char *const parts[] = {"a", "é", "\r\n", "\n", "b\r\n"};
    Random random = {2};
    for (int round = 0; round < 3000; round++) {
        g_autoptr(GString) file = g_string_new(""), other = g_string_new("");
        fill_at_random(&random, file, parts, COUNT_OF(parts));
        fill_at_random(&random, other, parts, COUNT_OF(parts));
        g_autofree char *plain = plain_text_of(file->str), *wanted = plain_text_of(other->str);
        g_autofree char *same = plain_text_merge(file->str, plain);
        g_autofree char *changed = plain_text_merge(file->str, wanted),
                        *read = plain_text_of(changed);
        assert_string_equal(same, file->str);
        assert_string_equal(read, wanted);
    }
}

/* Each side keeps, changes, removes or adds to lines of its own, with a kept line between. */
static void changes_apart_are_joined_and_others_are_not(void **state) {
    (void)state;
    Random random = {3};
    for (int round = 0; round < 300; round++) {
        enum { BASE, MINE, THEIRS, BOTH, COUNT };
        GString *texts[COUNT];
        for (int i = 0; i < COUNT; i++)
            texts[i] = g_string_new("");
        for (int line = 0; line < 8; line++) {
            static const char *const fates[] = {"old", "new", NULL, "added\nold"};
            int side = MINE + (int)(random_next(&random) % 2);
            const char *fate = fates[random_next(&random) % COUNT_OF(fates)];
            for (int i = 0; i < COUNT; i++) {
                const char *word = i == side || i == BOTH ? fate : "old";
                g_string_append_printf(texts[i], "kept %d\r\n", line);
                if (word)
                    g_string_append_printf(texts[i], "%s %d\n", word, line);
            }
        }
        g_autofree char *merged =
            line_merge(texts[BASE]->str, texts[MINE]->str, texts[THEIRS]->str);
        assert_non_null(merged);
        assert_string_equal(merged, texts[BOTH]->str);
        for (int i = 0; i < COUNT; i++)
            g_string_free(texts[i], true);
    }
    assert_null(line_merge("a\nb", "a\nc", "a\nd"));
    assert_null(line_merge("a\nb\n", "A\nb\n", "a\nB\n"));
    assert_null(line_merge("a\n", "a\nb\n", "a\nc\n"));
    assert_null(line_merge("a\nb\nc\n", "a\nB\nc\n", ""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changes_apart_are_joined_and_others_are_not),
        cmocka_unit_test(a_value_changes_and_nothing_else),
        cmocka_unit_test(a_new_key_looks_like_its_neighbours),
        cmocka_unit_test(a_section_takes_its_comments_along),
        cmocka_unit_test(any_text_reads_back_as_it_was_typed),
        cmocka_unit_test(typing_keeps_the_mark_and_the_line_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
