#include "player/system/font.h"

#include "common/bitmap_font.h"
#include "common/file.h"
#include "tests/support/pictures.h"
#include "tests/support/unit.h"

#include <limits.h>
#include <stdlib.h>

#define ANDIKA "/usr/share/fonts/truetype/andika/Andika-Regular.ttf"
#define DEJAVU "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"

typedef struct {
    Arena arena;
    Buffer painted;
    Font *font;
} Fixture;

static int set_up(void **state) {
    return (*state = calloc(1, sizeof(Fixture))) ? 0 : -1;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    font_close(fixture->font);
    buffer_free(&fixture->painted);
    arena_free(&fixture->arena);
    free(fixture);
    return 0;
}

static Font *open_file(Fixture *fixture, const char *path) {
    Bytes file;
    Error error;
    if (!file_read(path, 1 << 24, &fixture->arena, &file, &error)) {
        print_message("%s\n", error.message);
        skip();
    }
    assert_non_null(fixture->font = font_open(file, &error));
    return fixture->font;
}

/* Each letter is a solid bar of its own colour: its place in this list, from 1. */
static const uint32_t painted_letters[] = {'(', ')', '1', '2', '?', 'A', 'B', 'E', 0x5D0, 0x5D1};
enum { BAR = 4, TALL = 24, NATIVE_SIZE = 18, BARS = COUNT_OF(painted_letters) };

static Font *open_painted(Fixture *fixture) {
    BitmapGlyph glyphs[BARS];
    Colour colour[BARS * BAR * TALL];
    uint8_t alpha[COUNT_OF(colour)];
    memset(alpha, ALPHA_OPAQUE, sizeof alpha);
    for (uint32_t i = 0; i < COUNT_OF(colour); i++)
        colour[i] = (Colour)(i / (BAR * TALL) + 1);
    for (uint32_t i = 0; i < BARS; i++)
        glyphs[i] = (BitmapGlyph){painted_letters[i], BAR, i * BAR * TALL};
    Error error;
    assert_true(
        bitmap_font_write(&(BitmapFont){TALL, glyphs, BARS, colour, alpha, COUNT_OF(colour)},
                          &fixture->painted, &error));
    assert_non_null(fixture->font = font_open(buffer_bytes(&fixture->painted), &error));
    return fixture->font;
}

static Cel *render(Font *font, const char *text, int size, int wrap_width) {
    Cel *cel = font_render(font, text, (TextStyle){size, wrap_width, 0xFFFFFF}, &(Error){0});
    assert_non_null(cel);
    return cel;
}

static Rect size_of(Font *font, const char *text, int size, int wrap_width) {
    Cel *cel = render(font, text, size, wrap_width);
    Rect bounds = cel_bounds(cel);
    cel_free(cel);
    return bounds;
}

static void assert_alike(Font *font, const char *text, int wrap_width, const char *other) {
    Cel *one = render(font, text, 30, wrap_width), *two = render(font, other, 30, 0);
    pictures_assert_equal(cel_image(one), cel_image(two));
    cel_free(one);
    cel_free(two);
}

/* What shows from left to right, with x and y for the Hebrew letters and / between lines. */
static void assert_reads(Font *font, const char *text, int wrap_width, const char *expected) {
    Cel *cel = render(font, text, NATIVE_SIZE, wrap_width);
    const Image *image = cel_image(cel);
    char seen[64] = {0}, *next = seen;
    for (int y = TALL / 2; y < image->height; y += TALL, *next++ = '/')
        for (int x = 0; x < image->width; x++)
            if (alpha_at(image, x, y) && (x == 0 || !alpha_at(image, x - 1, y)))
                *next++ = " ()12?ABExy"[colour_at(image, x, y)];
    assert_string_equal(seen, expected);
    cel_free(cel);
}

static void mixed_directions_come_in_reading_order(void **state) {
    Font *font = open_painted(*state);
    assert_reads(font, "\u05D0\u05D1", 0, "yx/");
    assert_reads(font, "A \u05D0\u05D1 B", 0, "AyxB/");
    assert_reads(font, "\u05D0 12 (AB) \u05D1?", 0, "?y(AB)12x/");
    assert_reads(font, "\u05D0\u05D0 AB \u05D1\u05D1", 28, "ABxx/yy/");
    assert_reads(font, "A?\n\u05D0?", 0, "A?/?x/");
}

static void a_letter_that_was_not_painted_has_a_stand_in(void **state) {
    assert_reads(open_painted(*state), "a\u00E9z", 0, "AE?/");
}

static void painted_letters_scale_and_take_the_colour(void **state) {
    Font *font = open_painted(*state);
    Cel *cel = font_render(font, "E", (TextStyle){2 * NATIVE_SIZE, 0, 0x000080}, &(Error){0});
    assert_int_equal(cel_bounds(cel).height, 2 * TALL);
    assert_int_equal(colour_at(cel_image(cel), BAR, TALL), 4);
    assert_int_equal(alpha_at(cel_image(cel), BAR, TALL), ALPHA_OPAQUE);
    cel_free(cel);
}

static void lines_break_at_spaces_and_long_words_anywhere(void **state) {
    Font *font = open_file(*state, ANDIKA);
    int width = size_of(font, "one two three", 30, 0).width;
    assert_alike(font, "one two three", width, "one two three");
    assert_alike(font, "one two three", width - 1, "one two\nthree");
    assert_alike(font, "one two three   four", width, "one two three\nfour");
    assert_alike(font, "one two-three", width - 1, "one two-\nthree");
    assert_alike(font, "one two -3333", width - 1, "one two\n-3333");
    assert_alike(font, "mmmmmmm", size_of(font, "mmm", 30, 0).width, "mmm\nmmm\nm");
    assert_alike(font, "x\u0301\u0323x", 1, "x\u0301\u0323\nx");
    assert_true(size_of(font, "a\n\nb", 30, 0).height > size_of(font, "a\nb", 30, 0).height);
}

static void text_typed_in_any_way_looks_the_same(void **state) {
    Font *font = open_file(*state, ANDIKA);
    assert_alike(font, "Zoe\u0308", 0, "Zo\u00EB");
    assert_alike(font, "a\r\nb\rc\td\x01", 0, "a\nb\nc d");
    assert_alike(font, "a\xFFz", 0, "a\uFFFDz");
}

static void arabic_letters_join(void **state) {
    assert_alike(open_file(*state, DEJAVU), "\u0628\u064A\u062A", 0, "\uFE91\uFEF4\uFE96");
}

/* The lowest ink of the leftmost letter, from the picture's centre. */
static int foot_of_first_letter(Font *font, const char *text) {
    Cel *cel = render(font, text, 60, 0);
    const Image *image = cel_image(cel);
    int foot = 0;
    for (int y = 0; y < image->height; y++)
        if (alpha_at(image, 8, y))
            foot = y - image->height / 2;
    cel_free(cel);
    return foot;
}

static void a_tall_accent_neither_moves_its_line_nor_is_cut(void **state) {
    Font *font = open_file(*state, DEJAVU);
    assert_true(size_of(font, "L \u1EA8", 60, 0).height > size_of(font, "L A", 60, 0).height);
    assert_int_equal(foot_of_first_letter(font, "L \u1EA8"), foot_of_first_letter(font, "L A"));
}

static void missing_letters_are_counted(void **state) {
    assert_int_equal(font_count_missing(open_painted(*state), "a\u00E9 ?\nz\u200D!"), 2);
}

static void assert_bounded(Font *font) {
    static const int numbers[] = {INT_MIN, 0, 1, 40, INT_MAX};
    static const char *const pieces[] = {"W",        " ",        "\n",           "\u0301",
                                         "\u05D0 a", "\xF0\x9F", "\xE2\x80\xAE("};
    static char text[20001];
    for (size_t i = 0; i < COUNT_OF(pieces) * COUNT_OF(numbers); i++) {
        const char *piece = pieces[i % COUNT_OF(pieces)];
        int size = numbers[i / COUNT_OF(pieces)];
        size_t length = strlen(piece), total = size == 1 ? sizeof text - 1 : 60;
        for (size_t at = 0; at < total; at++)
            text[at] = piece[at % length];
        text[total] = '\0';
        Rect bounds = size_of(font, text, size, numbers[i % COUNT_OF(numbers)]);
        assert_in_range(bounds.width, 1, 2048);
        assert_in_range(bounds.height, 1, 2048);
    }
    assert_int_equal(size_of(font, "", 30, 0).width, 1);
}

static void any_text_and_size_is_safe_in_truetype(void **state) {
    assert_bounded(open_file(*state, ANDIKA));
}

static void any_text_and_size_is_safe_in_a_painted_font(void **state) {
    assert_bounded(open_painted(*state));
}

static void what_is_not_a_font_is_refused(void **state) {
    Fixture *fixture = *state;
    Error error;
    assert_null(font_open((Bytes){(const uint8_t *)"hello", 5}, &error));
    assert_contains(error.message, "not a TrueType");
    assert_null(font_open((Bytes){0}, &error));
    BitmapFont overrun = {2, &(BitmapGlyph){'A', 1, 0}, 1, &(Colour){0}, &(uint8_t){0}, 1};
    assert_true(bitmap_font_write(&overrun, &fixture->painted, &error));
    assert_null(font_open(buffer_bytes(&fixture->painted), &error));
    assert_contains(error.message, "damaged");
}

#define FONT_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        FONT_TEST(mixed_directions_come_in_reading_order),
        FONT_TEST(a_letter_that_was_not_painted_has_a_stand_in),
        FONT_TEST(painted_letters_scale_and_take_the_colour),
        FONT_TEST(lines_break_at_spaces_and_long_words_anywhere),
        FONT_TEST(text_typed_in_any_way_looks_the_same),
        FONT_TEST(arabic_letters_join),
        FONT_TEST(a_tall_accent_neither_moves_its_line_nor_is_cut),
        FONT_TEST(missing_letters_are_counted),
        FONT_TEST(any_text_and_size_is_safe_in_truetype),
        FONT_TEST(any_text_and_size_is_safe_in_a_painted_font),
        FONT_TEST(what_is_not_a_font_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
