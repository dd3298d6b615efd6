/* Frames one after another: what is drawn again, and that it is enough. */
#include "player/system/draw/paint.h"

#include "tests/support/pictures.h"
#include "tests/support/unit.h"

#include <float.h>
#include <limits.h>
#include <math.h>

/* Not whole cells, so that the small ones at the edges are tested. */
enum { WIDTH = 150, HEIGHT = 90, CELS = 6, MOST_DRAWINGS = 12 };

static Compositor *new_compositor(void) {
    Compositor *compositor = compositor_create(WIDTH, HEIGHT, &(Error){0});
    assert_non_null(compositor);
    return compositor;
}

/* In these lists, a drawing with no cel stands for a fill. */
static Rect fill_area(const Drawing *drawing) {
    return (Rect){(int)drawing->x - 40, (int)drawing->y - 30, 90, 50};
}

static StageFrame draw_list(Compositor *compositor, const Drawing *drawings, int count) {
    compositor_begin(compositor);
    for (const Drawing *drawing = drawings; drawing < drawings + count; drawing++)
        if (drawing->cel)
            compositor_draw(compositor, drawing);
        else
            compositor_fill(compositor, fill_area(drawing), drawing->tint & 0x7FFF,
                            drawing->opacity);
    StageFrame frame;
    assert_true(compositor_end(compositor, &frame, &(Error){0}));
    return frame;
}

/* Everything, hidden or not, with no compositor. */
static void redraw_all(Image *stage, const Drawing *drawings, int count) {
    Painter painter = {stage, &draw_path_plain};
    paint_fill(&painter, 0, 255, whole_of(stage));
    for (const Drawing *drawing = drawings; drawing < drawings + count; drawing++) {
        Placement placement = placement_of(drawing);
        Rect area = rect_intersection(drawing->cel ? placement.bounds : fill_area(drawing),
                                      whole_of(stage));
        if (!rect_is_empty(area) && drawing->cel)
            paint_drawing(&painter, drawing, &placement, area);
        else if (!rect_is_empty(area))
            paint_fill(&painter, drawing->tint & 0x7FFF, drawing->opacity, area);
    }
}

static int changed_pixels(StageFrame frame) {
    int count = 0;
    for (size_t i = 0; i < frame.changed_count; i++)
        count += frame.changed[i].width * frame.changed[i].height;
    return count;
}

typedef struct {
    Random random;
    Cel *cels[CELS];
    Drawing drawings[MOST_DRAWINGS + 1];
    int count;
} Scene;

static void insert(Scene *scene, Drawing drawing) {
    int at = random_between(&scene->random, 0, scene->count++);
    memmove(&scene->drawings[at + 1], &scene->drawings[at],
            (scene->count - 1 - at) * sizeof drawing);
    scene->drawings[at] = drawing;
}

static Drawing take_out(Scene *scene, int at) {
    Drawing drawing = scene->drawings[at];
    memmove(&scene->drawings[at], &scene->drawings[at + 1], (--scene->count - at) * sizeof drawing);
    return drawing;
}

static void repaint(Cel *cel, bool all, Random *random) {
    Image *image = cel_image(cel);
    Rect area = {random_between(random, 0, image->width - 1),
                 random_between(random, 0, image->height - 1), 9, 9};
    pictures_scribble(image, rect_intersection(area, whole_of(image)), random);
    assert_true(all ? cel_commit(cel, &(Error){0}) : cel_commit_area(cel, area, &(Error){0}));
}

static void change_something(Scene *scene) {
    Random *random = &scene->random;
    int pick = random_between(random, 0, CELS),
        at = random_between(random, 0, int_max(scene->count - 1, 0));
    Drawing *drawing = &scene->drawings[at];
    switch (scene->count < 3 ? 0 : random_between(random, scene->count == MOST_DRAWINGS, 12)) {
    case 0:
        insert(scene, drawing_plain(pick < CELS ? scene->cels[pick] : NULL,
                                    random_between(random, -40, WIDTH - 20),
                                    random_between(random, -30, HEIGHT - 10)));
        break;
    case 1: take_out(scene, at); break;
    case 2: insert(scene, take_out(scene, at)); break;
    case 3: drawing->x += (float)(random_fraction(random) * 8 - 4); break;
    case 4: drawing->pivot_y += (float)(random_fraction(random) * 2 - 1); break;
    case 5: drawing->opacity = (uint8_t)int_min(pick * 80, 255); break;
    case 6:
        drawing->tint = pick % 2 ? TINT_NONE : (uint32_t)random_between(random, 0, TINT_NONE);
        break;
    case 7: drawing->light = (uint8_t)(pick % 3 * 60); break;
    case 8: drawing->angle = pick < 2 ? (float)random_between(random, 0, 360) : 0; break;
    case 9: drawing->scale_x = pick == 0 ? 1.3f : (float)(pick % 2 * 2 - 1); break;
    case 10: drawing->cel = scene->cels[pick % CELS]; break;
    default: repaint(scene->cels[pick % CELS], at % 3 == 0, random);
    }
}

static void copy_changes(Image *screen, StageFrame frame) {
    for (const Rect *area = frame.changed; area < frame.changed + frame.changed_count; area++)
        for (int y = area->y; y < area->y + area->height; y++)
            memcpy(&screen->colour[y * screen->stride + area->x],
                   &frame.stage->colour[y * screen->stride + area->x],
                   area->width * sizeof(Colour));
}

static void redrawing_what_changed_equals_redrawing_all(void **state) {
    (void)state;
    Image expected, screen;
    assert_true(image_create(&expected, WIDTH, HEIGHT, false, &(Error){0}));
    assert_true(image_create(&screen, WIDTH, HEIGHT, false, &(Error){0}));
    for (int seed = 0; seed < 6; seed++) {
        Scene scene = {.random = {(uint64_t)seed}};
        for (int i = 0; i < CELS; i++)
            scene.cels[i] = pictures_random_cel(random_between(&scene.random, 1, 120),
                                                random_between(&scene.random, 1, 70), i % 3 != 0,
                                                &scene.random);
        Compositor *compositor = new_compositor();
        for (int number = 0; number < 200; number++) {
            for (int changes = number % 3; changes >= 0; changes--)
                change_something(&scene);
            copy_changes(&screen, draw_list(compositor, scene.drawings, scene.count));
            redraw_all(&expected, scene.drawings, scene.count);
            pictures_assert_equal(&screen, &expected);
        }
        compositor_free(compositor);
        for (int i = 0; i < CELS; i++)
            cel_free(scene.cels[i]);
    }
    image_free(&expected);
    image_free(&screen);
}

static void only_what_shows_and_differs_is_drawn_again(void **state) {
    (void)state;
    Random random = {1};
    Compositor *compositor = new_compositor();
    Cel *wall = pictures_random_cel(64, HEIGHT, false, &random);
    Cel *dot = pictures_flat_cel(8, 8, 0x7C00, 20);
    Drawing list[] = {drawing_plain(dot, 20, 20), drawing_plain(wall, 0, 0),
                      drawing_plain(dot, 100, 36)};
    assert_int_equal(changed_pixels(draw_list(compositor, list, 3)), WIDTH * HEIGHT);
    assert_int_equal(changed_pixels(draw_list(compositor, list, 3)), 0);
    list[0].x += 9;
    list[2].x += 0.25f;
    assert_int_equal(changed_pixels(draw_list(compositor, list, 3)), 0);
    list[2].x += 1;
    assert_int_equal(changed_pixels(draw_list(compositor, list, 3)), 16 * 16);
    assert_true(cel_commit_area(wall, (Rect){40, 40, 2, 2}, &(Error){0}));
    assert_int_equal(changed_pixels(draw_list(compositor, list, 3)), 32 * 32);
    cel_free(wall);
    cel_free(dot);
    compositor_free(compositor);
}

static void a_new_cel_in_an_old_ones_place_is_drawn(void **state) {
    (void)state;
    Compositor *compositor = new_compositor();
    for (Colour colour = 1; colour < 20; colour++) {
        Cel *cel = pictures_flat_cel(4, 4, colour, ALPHA_OPAQUE);
        Drawing drawing = drawing_plain(cel, 0, 0);
        assert_int_equal(draw_list(compositor, &drawing, 1).stage->colour[0], colour);
        cel_free(cel);
    }
    compositor_free(compositor);
}

static void any_numbers_are_safe(void **state) {
    (void)state;
    const float numbers[] = {0,    1,     -1,   0.5f,    1e-3f,    -1e-9f,    900,
                             1e6f, -1e6f, 3e9f, FLT_MAX, INFINITY, -INFINITY, NAN};
    const int edges[] = {0, 1, -1, 100, INT_MAX, INT_MIN};
    Random random = {2};
    Compositor *compositor = new_compositor();
    Cel *cels[] = {pictures_random_cel(17, 5, true, &random),
                   pictures_random_cel(1, 1, false, &random),
                   pictures_random_cel(0, 0, true, &random)};
    for (int round = 0; round < 6000; round++) {
        Drawing drawing = drawing_plain(cels[round % 3], 70, 40);
        float *fields[] = {&drawing.x,       &drawing.y,       &drawing.pivot_x, &drawing.pivot_y,
                           &drawing.scale_x, &drawing.scale_y, &drawing.angle};
        for (int i = 0; i <= round % 5; i++)
            *fields[random_next(&random) % COUNT_OF(fields)] =
                numbers[random_next(&random) % COUNT_OF(numbers)];
        if (drawing_alpha_at(&drawing, 70, 40) > 0)
            assert_true(rect_contains(drawing_bounds(&drawing), 70, 40));
        assert_in_range(changed_pixels(draw_list(compositor, &drawing, 1)), 0, WIDTH * HEIGHT);
    }
    for (int i = 0; i < 36; i++) {
        int start = edges[i / 6], length = edges[i % 6];
        StageFrame frame;
        compositor_begin(compositor);
        compositor_fill(compositor, (Rect){start, 0, length, INT_MAX}, 5, 255);
        assert_true(compositor_end(compositor, &frame, &(Error){0}));
        bool covered = start <= 120 && (int64_t)start + length > 120;
        assert_int_equal(colour_at(frame.stage, 120, 80), covered ? 5 : 0);
    }
    for (size_t i = 0; i < COUNT_OF(cels); i++)
        cel_free(cels[i]);
    compositor_free(compositor);
}

static void sizes_past_the_limit_are_refused(void **state) {
    (void)state;
    Error error;
    assert_null(cel_create(CEL_MAX_SIDE + 1, 1, true, &error));
    assert_contains(error.message, "16385 by 1");
    assert_null(compositor_create(640, 0, &error));
    assert_contains(error.message, "640 by 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(redrawing_what_changed_equals_redrawing_all),
        cmocka_unit_test(only_what_shows_and_differs_is_drawn_again),
        cmocka_unit_test(a_new_cel_in_an_old_ones_place_is_drawn),
        cmocka_unit_test(any_numbers_are_safe),
        cmocka_unit_test(sizes_past_the_limit_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
