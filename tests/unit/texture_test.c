#include "player/system/texture.h"

#include "tests/support/pictures.h"
#include "tests/support/unit.h"

#include <math.h>

static Image drawn(Texture texture, int width, int height, double seconds, uint64_t seed) {
    Image image;
    assert_true(image_create(&image, width, height, true, &(Error){0}));
    pictures_scribble(&image, whole_of(&image), &(Random){(uint64_t)width + texture});
    texture_draw(texture, &image, seconds, seed);
    return image;
}

/* How many pixels differ by much. Frees both. */
static int changes(Image a, Image b) {
    int count = 0;
    for (int i = 0; i < a.stride * a.height; i++)
        count +=
            a.alpha[i] / 8 != b.alpha[i] / 8 || (a.colour[i] & 0x6318) != (b.colour[i] & 0x6318);
    image_free(&a);
    image_free(&b);
    return count;
}

static void each_is_a_smooth_function_of_time_and_seed(void **state) {
    (void)state;
    for (Texture texture = TEXTURE_NONE + 1; texture < TEXTURE_COUNT; texture++) {
        Image fresh = drawn(texture, 301, 130, 5, 1), used = drawn(texture, 301, 130, 99, 7);
        texture_draw(texture, &used, 5, 1);
        pictures_assert_equal(&used, &fresh);
        image_free(&used);
        int soon = changes(fresh, drawn(texture, 301, 130, 5.01, 1));
        int later = changes(drawn(texture, 301, 130, 5, 1), drawn(texture, 301, 130, 6.3, 1));
        assert_true(later > 4 * soon + 100);
        assert_true(changes(drawn(texture, 301, 130, 5, 1), drawn(texture, 301, 130, 5, 2)) > 100);
    }
}

static void water_is_solid_and_fire_stays_inside_its_box(void **state) {
    (void)state;
    for (int tick = 0; tick < 40; tick++) {
        Image water = drawn(TEXTURE_WATER, 61, 90, tick, 0),
              fire = drawn(TEXTURE_FIRE, 61, 90, tick * 0.37, 0);
        for (int y = 0; y < 90; y++)
            for (int x = 0; x < 61; x++) {
                assert_int_equal(alpha_at(&water, x, y), ALPHA_OPAQUE);
                if (x == 0 || x == 60 || y == 0)
                    assert_int_equal(alpha_at(&fire, x, y), 0);
            }
        assert_int_equal(alpha_at(&fire, 30, 65), ALPHA_OPAQUE);
        image_free(&water);
        image_free(&fire);
    }
}

static void any_size_and_time_leaves_the_padding_clear(void **state) {
    (void)state;
    const double times[] = {NAN, -5, INFINITY, 1e8};
    for (int i = 0; i < TEXTURE_COUNT * 20; i++) {
        Image image = drawn((Texture)(i / 20), 1 + i % 5 * 2, i % 3 * 4, times[i % 4], UINT64_MAX);
        for (int y = 0; y < image.height; y++)
            assert_int_equal(alpha_at(&image, image.width, y), 0);
        image_free(&image);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_a_smooth_function_of_time_and_seed),
        cmocka_unit_test(water_is_solid_and_fire_stays_inside_its_box),
        cmocka_unit_test(any_size_and_time_leaves_the_padding_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
