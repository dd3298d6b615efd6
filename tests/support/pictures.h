/* Cels and stages for tests of drawing. Each function fails the test rather than return an error.
 */
#pragma once

#include "common/random.h"
#include "player/system/compositor.h"

/* Random colours. Alpha comes in runs that are clear, solid or mixed, as a sprite's does. */
void pictures_scribble(Image *image, Rect area, Random *random);
Cel *pictures_random_cel(int width, int height, bool with_alpha, Random *random);
Cel *pictures_flat_cel(int width, int height, Colour colour, int alpha);

void pictures_assert_equal(const Image *actual, const Image *expected);

static inline Colour colour_at(const Image *image, int x, int y) {
    return image->colour[y * image->stride + x];
}

static inline int alpha_at(const Image *image, int x, int y) {
    return image->alpha[y * image->stride + x];
}

static inline Rect whole_of(const Image *image) {
    return (Rect){0, 0, image->width, image->height};
}
