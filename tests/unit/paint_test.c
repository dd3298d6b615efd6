/* One drawing at a time: every path against colour_blend and against plain C. */
#include "player/system/draw/paint.h"

#include "player/system/draw/sine.h"
#include "tests/support/pictures.h"
#include "tests/support/unit.h"

enum { WIDTH = 128, HEIGHT = 24, WHITE = 0x7FFF };

typedef struct {
    Random random;
    Image under, expected, actual;
} Bench;

static int set_up(void **state) {
    Bench *bench = *state = test_calloc(1, sizeof *bench);
    Error error;
    if (!image_create(&bench->under, WIDTH, HEIGHT, false, &error) ||
        !image_create(&bench->expected, WIDTH, HEIGHT, false, &error) ||
        !image_create(&bench->actual, WIDTH, HEIGHT, false, &error))
        return -1;
    pictures_scribble(&bench->under, whole_of(&bench->under), &bench->random);
    return 0;
}

static int tear_down(void **state) {
    Bench *bench = *state;
    image_free(&bench->under);
    image_free(&bench->expected);
    image_free(&bench->actual);
    test_free(bench);
    return 0;
}

static void reset(const Bench *bench, Image *image) {
    memcpy(image->colour, bench->under.colour, sizeof(Colour) * WIDTH * HEIGHT);
}

static void paint(const Bench *bench, Image *target, int path, const Drawing *drawing, Rect clip) {
    reset(bench, target);
    Placement placement = placement_of(drawing);
    Rect area = rect_intersection(rect_intersection(placement.bounds, clip), whole_of(target));
    if (!rect_is_empty(area))
        paint_drawing(&(Painter){target, draw_path_at(path)}, drawing, &placement, area);
}

static void check_every_path(Bench *bench, const Drawing *drawing, Rect clip) {
    for (int path = 0; draw_path_at(path); path++) {
        paint(bench, &bench->actual, path, drawing, clip);
        pictures_assert_equal(&bench->actual, &bench->expected);
    }
}

/* Works out `expected` with nothing but colour_blend. Bit 0 of `mirror` is across, bit 1 down. */
static void check_sharp(Bench *bench, Cel *cel, int left, int top, int mirror, Rect clip) {
    const Image *image = cel_image(cel);
    Rect area = rect_intersection((Rect){left, top, image->width, image->height}, clip);
    area = rect_intersection(area, whole_of(&bench->under));
    reset(bench, &bench->expected);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            int u = mirror & 1 ? left + image->width - 1 - x : x - left;
            int v = mirror & 2 ? top + image->height - 1 - y : y - top;
            bench->expected.colour[y * WIDTH + x] =
                colour_blend(colour_at(&bench->under, x, y), colour_at(image, u, v),
                             image->alpha ? alpha_weight(alpha_at(image, u, v)) : 32);
        }
    Drawing drawing = drawing_plain(cel, left + (mirror & 1 ? image->width : 0),
                                    top + (mirror & 2 ? image->height : 0));
    drawing.scale_x = mirror & 1 ? -1 : 1;
    drawing.scale_y = mirror & 2 ? -1 : 1;
    check_every_path(bench, &drawing, clip);
}

static void every_blend_of_two_channels_is_colour_blend(void **state) {
    Bench *bench = *state;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        bench->under.colour[i] = (Colour)(i % 32 * 0x0401 + (31 - i % 32) * 0x20);
    for (int alpha = 0; alpha <= ALPHA_OPAQUE; alpha++)
        for (int level = 0; level < 32; level++) {
            Cel *cel = pictures_flat_cel(64, 1, (Colour)(level * 0x0421), alpha);
            check_sharp(bench, cel, 0, 0, 0, whole_of(&bench->under));
            cel_free(cel);
        }
}

static void every_width_at_every_alignment_and_edge(void **state) {
    Bench *bench = *state;
    for (int width = 1; width <= 81; width += width < 50 ? 1 : 15) {
        Cel *cel = pictures_random_cel(width, 3, width % 7 != 0, &bench->random);
        for (int x = -width; x <= WIDTH; x++)
            check_sharp(bench, cel, x, x % 2 ? 0 : HEIGHT - 3, x % 3 ? 0 : x / 3 & 3,
                        whole_of(&bench->under));
        cel_free(cel);
    }
}

static void every_clip_at_every_alignment(void **state) {
    Bench *bench = *state;
    Cel *cel = pictures_random_cel(101, 4, true, &bench->random);
    for (int x = 0; x < 16; x++)
        for (int left = 0; left <= 16; left++)
            for (int right = 84; right <= 101; right++)
                check_sharp(bench, cel, x, -1, 0, (Rect){x + left, left % 2, right - left, 2});
    for (int left = 0; left <= 16; left++)
        for (int width = 1; left + width <= 101; width++)
            check_sharp(bench, cel, 3, 0, width % 2, (Rect){3 + left, 0, width, 4});
    cel_free(cel);
}

static void wide_cels_are_sorted_alike_by_every_path(void **state) {
    Bench *bench = *state;
    Cel *cel = pictures_random_cel(1100, HEIGHT, true, &bench->random);
    const uint8_t *alpha = cel_image(cel)->alpha;
    for (int path = 1; draw_path_at(path); path++)
        for (int count = 1; count <= 64; count++) {
            BlockKinds kinds = draw_path_at(path)->kinds_of(alpha + count * 16, count);
            BlockKinds expected = plain_kinds_of(alpha + count * 16, count);
            assert_memory_equal(&kinds, &expected, sizeof kinds);
        }
    for (int x = -1100; x < 0; x += 37)
        check_sharp(bench, cel, x, 0, 0, whole_of(&bench->under));
    cel_free(cel);
}

static float between(Random *random, double low, double high) {
    return (float)(low + random_fraction(random) * (high - low));
}

static void shaded_and_turned_drawings_match_plain_c_under_any_clip(void **state) {
    Bench *bench = *state;
    Random *random = &bench->random;
    for (int round = 0; round < 1200; round++) {
        Cel *cel = pictures_random_cel(random_between(random, 1, 70), random_between(random, 1, 30),
                                       round % 5 != 0, random);
        Drawing drawing =
            drawing_plain(cel, random_between(random, 0, WIDTH), random_between(random, 0, HEIGHT));
        drawing.pivot_x = between(random, 0, 40);
        drawing.pivot_y = between(random, 0, 15);
        drawing.scale_x = round % 3 ? between(random, -3, 3) : (float)(1 - round % 2 * 2);
        drawing.scale_y = round % 3 ? between(random, -3, 3) : 1;
        drawing.angle = round % 3 == 1 ? between(random, -400, 400) : 0;
        drawing.opacity = (uint8_t)int_min(random_between(random, 0, 500), 255);
        drawing.light = (uint8_t)int_max(random_between(random, -255, 255), 0);
        drawing.tint = (uint32_t)int_min(random_between(random, 0, 2 * TINT_NONE), TINT_NONE);
        Rect clip = {random_between(random, -20, 60), random_between(random, -8, 8),
                     random_between(random, 1, 200), random_between(random, 8, 40)};
        paint(bench, &bench->expected, 0, &drawing, whole_of(&bench->under));
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            if (!rect_contains(clip, i % WIDTH, i / WIDTH))
                bench->expected.colour[i] = bench->under.colour[i];
        check_every_path(bench, &drawing, clip);
        cel_free(cel);
    }
}

static Colour shaded(Bench *bench, Colour colour, uint32_t tint, uint8_t light, uint8_t opacity) {
    Cel *cel = pictures_flat_cel(1, 1, colour, ALPHA_OPAQUE);
    Drawing drawing = drawing_plain(cel, 0, 0);
    drawing.tint = tint;
    drawing.light = light;
    drawing.opacity = opacity;
    bench->under.colour[0] = 0;
    paint(bench, &bench->actual, 0, &drawing, whole_of(&bench->under));
    cel_free(cel);
    return bench->actual.colour[0];
}

static void tint_then_light_then_opacity(void **state) {
    assert_int_equal(shaded(*state, WHITE, 0xFF8000, 0, 255), 31 << 10 | 16 << 5);
    assert_int_equal(shaded(*state, 0x1234, TINT_NONE, 255, 255), WHITE);
    assert_int_equal(shaded(*state, WHITE, 0xFF0000, 128, 255), 31 << 10 | 16 << 5 | 16);
    assert_int_equal(shaded(*state, WHITE, TINT_NONE, 0, 64), 8 * 0x0421);
    assert_int_equal(shaded(*state, 0x1234, TINT_NONE, 0, 254), 0x1234);
}

static void a_quarter_turn_is_clockwise_and_exact(void **state) {
    Bench *bench = *state;
    Cel *cel = pictures_random_cel(20, 37, true, &bench->random);
    const Image *image = cel_image(cel);
    Drawing drawing = drawing_plain(cel, 50, 2);
    drawing.angle = 90;
    reset(bench, &bench->expected);
    for (int v = 0; v < image->height; v++)
        for (int u = 0; u < image->width; u++) {
            Colour *pixel = &bench->expected.colour[(2 + u) * WIDTH + 49 - v];
            *pixel =
                colour_blend(*pixel, colour_at(image, u, v), alpha_weight(alpha_at(image, u, v)));
            assert_int_equal(drawing_alpha_at(&drawing, 49 - v, 2 + u), alpha_at(image, u, v));
        }
    check_every_path(bench, &drawing, whole_of(&bench->under));
    assert_int_equal(drawing_alpha_at(&drawing, 50, 5), 0);
    cel_free(cel);
}

static void clear_pixels_leave_no_fringe(void **state) {
    Bench *bench = *state;
    const Colour orange = 31 << 10 | 17 << 5 | 3;
    Cel *cel = pictures_random_cel(40, 12, true, &bench->random);
    Image *image = cel_image(cel);
    for (int i = 0; i < image->stride * image->height; i++)
        image->colour[i] = image->alpha[i] ? orange : (Colour)(i % 2 * 0x001F);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        bench->under.colour[i] = orange;
    assert_true(cel_commit(cel, &(Error){0}));
    Drawing drawing = drawing_plain(cel, 20, 0);
    drawing.scale_x = drawing.scale_y = 1.7f;
    drawing.angle = 11;
    reset(bench, &bench->expected);
    check_every_path(bench, &drawing, whole_of(&bench->under));
    cel_free(cel);
}

static void enlarging_makes_a_ramp_between_pixels(void **state) {
    Bench *bench = *state;
    Cel *cel = pictures_flat_cel(2, 3, 0, ALPHA_OPAQUE);
    for (int y = 0; y < 3; y++)
        cel_image(cel)->colour[y * cel_image(cel)->stride + 1] = 31;
    assert_true(cel_commit(cel, &(Error){0}));
    Drawing drawing = drawing_plain(cel, 0, 0);
    drawing.scale_x = drawing.scale_y = 8;
    paint(bench, &bench->actual, 0, &drawing, whole_of(&bench->under));
    const Colour ramp[] = {2, 6, 10, 14, 17, 21, 25, 29};
    assert_memory_equal(bench->actual.colour + 12 * WIDTH + 4, ramp, sizeof ramp);
    cel_free(cel);
}

static void our_sine_is_the_sine(void **state) {
    (void)state;
    for (int degrees = -800; degrees <= 800; degrees++)
        assert_true(fabs(sine_of_turns(degrees / 360.0) - sin(degrees * M_PI / 180)) < 1e-6);
}

#define PAINT_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        PAINT_TEST(every_blend_of_two_channels_is_colour_blend),
        PAINT_TEST(every_width_at_every_alignment_and_edge),
        PAINT_TEST(every_clip_at_every_alignment),
        PAINT_TEST(wide_cels_are_sorted_alike_by_every_path),
        PAINT_TEST(shaded_and_turned_drawings_match_plain_c_under_any_clip),
        PAINT_TEST(tint_then_light_then_opacity),
        PAINT_TEST(a_quarter_turn_is_clockwise_and_exact),
        PAINT_TEST(clear_pixels_leave_no_fringe),
        PAINT_TEST(enlarging_makes_a_ramp_between_pixels),
        cmocka_unit_test(our_sine_is_the_sine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
