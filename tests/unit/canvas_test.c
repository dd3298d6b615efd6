#include "player/system/canvas.h"

#include "tests/support/pictures.h"
#include "tests/support/unit.h"

#include <math.h>
#include <stdlib.h>

enum { WIDTH = 100, HEIGHT = 70, RED = 0x7C00, GREEN = 0x03E0, BLUE = 0x001F, WHITE = 0x7FFF };

typedef struct {
    Canvas *one, *other;
    Error error;
} Pair;

static int set_up(void **state) {
    Pair *pair = *state = test_calloc(1, sizeof *pair);
    pair->one = canvas_create(WIDTH, HEIGHT, &pair->error);
    pair->other = canvas_create(WIDTH, HEIGHT, &pair->error);
    return pair->one && pair->other ? 0 : -1;
}

static int tear_down(void **state) {
    Pair *pair = *state;
    canvas_free(pair->one);
    canvas_free(pair->other);
    test_free(pair);
    return 0;
}

/* In levels of 32, as each would look on black and on white. */
static int difference(const Image *a, const Image *b) {
    int most = 0;
    for (int i = 0; i < 2 * WIDTH * HEIGHT; i++) {
        int x = i / 2 % WIDTH, y = i / 2 / WIDTH;
        Colour under = (Colour)(i % 2 * WHITE);
        Colour one = colour_blend(under, colour_at(a, x, y), alpha_weight(alpha_at(a, x, y)));
        Colour other = colour_blend(under, colour_at(b, x, y), alpha_weight(alpha_at(b, x, y)));
        for (int shift = 0; shift < 15; shift += 5)
            most = int_max(most, abs((one >> shift & 31) - (other >> shift & 31)));
    }
    return most;
}

static int pair_difference(const Pair *pair) {
    return difference(canvas_image(pair->one), canvas_image(pair->other));
}

static void flood(Canvas *canvas, int x, int y, Colour colour) {
    assert_true(canvas_flood(canvas, x, y, colour, &(Error){0}));
}

static void a_stroke_has_the_area_of_its_shape_and_no_dark_edge(void **state) {
    Pair *pair = *state;
    canvas_stroke(pair->one, (Brush){RED, 20, false}, 20, 20, 60, 50);
    const Image *image = canvas_image(pair->one);
    double area = 0;
    int soft = 0;
    for (int i = 0; i < image->stride * HEIGHT; i++) {
        area += image->alpha[i] / 31.0;
        soft += image->alpha[i] % ALPHA_OPAQUE != 0;
        assert_int_equal(image->colour[i], image->alpha[i] ? RED : 0);
    }
    assert_float_equal(area, 50 * 20 + M_PI * 100, 4);
    assert_in_range(soft, 100, 250);
    canvas_stroke(pair->one, (Brush){.width = 24, .erases = true}, 20, 20, 60, 50);
    assert_int_equal(pair_difference(pair), 0);
}

static void a_slow_stroke_is_as_smooth_as_a_quick_one(void **state) {
    Pair *pair = *state;
    Brush brush = {BLUE, 15, false};
    canvas_stroke(pair->one, brush, 10, 10, 90, 50);
    for (int i = 0; i < 40; i++)
        canvas_stroke(pair->other, brush, 10 + 2 * i, 10 + i, 12 + 2 * i, 11 + i);
    assert_in_range(pair_difference(pair), 0, 2);
}

static void draw_triangle(Canvas *canvas) {
    Brush brush = {0, 3, false};
    canvas_stroke(canvas, brush, 10, 10, 90, 22);
    canvas_stroke(canvas, brush, 90, 22, 40, 63);
    canvas_stroke(canvas, brush, 40, 63, 10, 10);
}

static void flooding_an_outline_equals_drawing_it_on_that_colour(void **state) {
    Pair *pair = *state;
    draw_triangle(pair->one);
    const Colour colours[] = {RED, WHITE, GREEN};
    for (size_t i = 0; i < COUNT_OF(colours); i++) {
        flood(pair->one, 45, 30, colours[i]);
        assert_int_equal(colour_at(canvas_image(pair->one), 0, 0), i ? colours[i - 1] : 0);
        flood(pair->one, 0, 0, colours[i]);
        canvas_clear(pair->other);
        flood(pair->other, 0, 0, colours[i]);
        draw_triangle(pair->other);
        assert_in_range(pair_difference(pair), 0, 4);
    }
}

static void a_flood_does_not_cross_the_thinnest_line(void **state) {
    Pair *pair = *state;
    canvas_stroke(pair->one, (Brush){0, 1, false}, -5, 3, 105, 66);
    flood(pair->one, 90, 5, RED);
    assert_int_equal(colour_at(canvas_image(pair->one), 20, 0), RED);
    assert_int_equal(alpha_at(canvas_image(pair->one), 5, 60), 0);
}

static void a_stamp_keeps_its_soft_alpha(void **state) {
    Pair *pair = *state;
    Cel *cel = pictures_random_cel(WIDTH, HEIGHT, true, &(Random){3});
    Drawing drawing = drawing_plain(cel, 0, 0);
    assert_true(canvas_stamp(pair->one, &drawing, &pair->error));
    assert_in_range(difference(canvas_image(pair->one), cel_image(cel)), 0, 2);
    cel_free(cel);

    cel = pictures_flat_cel(10, 4, WHITE, ALPHA_OPAQUE);
    drawing = drawing_plain(cel, 50, 30);
    drawing.angle = 90;
    drawing.tint = 0x00FF00;
    assert_true(canvas_stamp(pair->other, &drawing, &pair->error));
    assert_int_equal(colour_at(canvas_image(pair->other), 46, 39), GREEN);
    assert_int_equal(alpha_at(canvas_image(pair->other), 50, 39), 0);
    cel_free(cel);
}

static void a_painting_is_saved_small_and_exact(void **state) {
    Pair *pair = *state;
    Buffer saved = {0};
    draw_triangle(pair->one);
    flood(pair->one, 45, 30, RED);
    assert_true(canvas_save(pair->one, &saved, &pair->error));
    assert_in_range(saved.size, 1, WIDTH * HEIGHT * 3 / 8);
    flood(pair->other, 0, 0, BLUE);
    for (size_t size = 0; size < saved.size; size += 37)
        assert_false(canvas_load(pair->other, (Bytes){saved.data, size}, &pair->error));
    assert_int_equal(colour_at(canvas_image(pair->other), 45, 30), BLUE);
    assert_true(canvas_load(pair->other, buffer_bytes(&saved), &pair->error));
    pictures_assert_equal(canvas_image(pair->other), canvas_image(pair->one));

    Canvas *narrow = canvas_create(46, 200, &pair->error);
    assert_true(canvas_load(narrow, buffer_bytes(&saved), &pair->error));
    assert_int_equal(colour_at(canvas_image(narrow), 45, 30), RED);
    assert_int_equal(alpha_at(canvas_image(narrow), 46, 30), 0);
    canvas_free(narrow);
    buffer_free(&saved);
}

static void a_dab_redraws_only_its_part_of_the_stage(void **state) {
    Pair *pair = *state;
    Compositor *compositor = compositor_create(WIDTH, HEIGHT, &pair->error);
    StageFrame frame;
    for (int i = 0; i < 2; i++) {
        canvas_stroke(pair->one, (Brush){i ? RED : BLUE, 6, false}, 48, 48, 48, 48);
        Drawing drawing = drawing_plain(canvas_cel(pair->one, &pair->error), 0, 0);
        compositor_begin(compositor);
        compositor_draw(compositor, &drawing);
        assert_true(compositor_end(compositor, &frame, &pair->error));
    }
    assert_int_equal(frame.changed_count, 1);
    assert_memory_equal(frame.changed, (&(Rect){32, 32, 32, 32}), sizeof(Rect));
    assert_int_equal(colour_at(frame.stage, 48, 48), RED);
    compositor_free(compositor);
}

static void any_numbers_are_safe(void **state) {
    Pair *pair = *state;
    const double numbers[] = {NAN, INFINITY, -1e300, 0, 50};
    for (int i = 0; i < 125; i++)
        canvas_stroke(pair->one, (Brush){RED, numbers[i % 5], false}, numbers[i / 5 % 5], 30, 20,
                      numbers[i / 25]);
    flood(pair->one, -1, INT32_MAX, BLUE);
    assert_int_equal(colour_at(canvas_image(pair->one), 0, 0), RED);
    assert_int_equal(alpha_at(canvas_image(pair->one), WIDTH, 0), 0);
    assert_null(canvas_create(0, 5, &pair->error));
    assert_contains(pair->error.message, "0 by 5");
}

#define CANVAS_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(a_stroke_has_the_area_of_its_shape_and_no_dark_edge),
        CANVAS_TEST(a_slow_stroke_is_as_smooth_as_a_quick_one),
        CANVAS_TEST(flooding_an_outline_equals_drawing_it_on_that_colour),
        CANVAS_TEST(a_flood_does_not_cross_the_thinnest_line),
        CANVAS_TEST(a_stamp_keeps_its_soft_alpha),
        CANVAS_TEST(a_painting_is_saved_small_and_exact),
        CANVAS_TEST(a_dab_redraws_only_its_part_of_the_stage),
        CANVAS_TEST(any_numbers_are_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
