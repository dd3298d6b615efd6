#include "tests/support/pictures.h"

#include "tests/support/unit.h"

void pictures_scribble(Image *image, Rect area, Random *random) {
    int kind = 0, left = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++, left--) {
            if (left == 0) {
                kind = random_between(random, 0, 2);
                left = random_between(random, 1, kind == 2 ? 8 : 60);
            }
            image->colour[y * image->stride + x] = (Colour)random_between(random, 0, 0x7FFF);
            if (image->alpha)
                image->alpha[y * image->stride + x] =
                    (uint8_t)(kind == 2 ? random_between(random, 0, 31) : kind * ALPHA_OPAQUE);
        }
}

Cel *pictures_random_cel(int width, int height, bool with_alpha, Random *random) {
    Error error;
    Cel *cel = cel_create(width, height, with_alpha, &error);
    assert_non_null(cel);
    pictures_scribble(cel_image(cel), (Rect){0, 0, width, height}, random);
    assert_true(cel_commit(cel, &error));
    return cel;
}

Cel *pictures_flat_cel(int width, int height, Colour colour, int alpha) {
    Error error;
    Cel *cel = cel_create(width, height, true, &error);
    assert_non_null(cel);
    Image *image = cel_image(cel);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            image->colour[y * image->stride + x] = colour;
            image->alpha[y * image->stride + x] = (uint8_t)alpha;
        }
    assert_true(cel_commit(cel, &error));
    return cel;
}

void pictures_assert_equal(const Image *actual, const Image *expected) {
    assert_int_equal(actual->width, expected->width);
    assert_int_equal(actual->height, expected->height);
    assert_int_equal(actual->alpha != NULL, expected->alpha != NULL);
    for (int y = 0; y < actual->height; y++) {
        int row = y * actual->stride;
        if (memcmp(actual->colour + row, expected->colour + row, actual->width * sizeof(Colour)) !=
            0)
            fail_msg("the colours of row %d differ", y);
        if (actual->alpha && expected->alpha &&
            memcmp(actual->alpha + row, expected->alpha + row, (size_t)actual->width) != 0)
            fail_msg("the alpha of row %d differs", y);
    }
}
