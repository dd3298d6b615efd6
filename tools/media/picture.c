#include "tools/media/picture.h"

#include <stdlib.h>

enum { FAINTEST_KEPT = 8, FAINTEST_OPAQUE = 248 };

bool picture_resize(Picture *picture, int width, int height, Error *error) {
    if (picture->pixels && picture->width == width && picture->height == height)
        return true;
    picture_free(picture);
    Pixel *pixels = calloc((size_t)width * (size_t)height, sizeof(Pixel));
    if (!pixels)
        return error_no_memory(error);
    *picture = (Picture){width, height, pixels};
    return true;
}

void picture_free(Picture *picture) {
    free(picture->pixels);
    *picture = (Picture){0};
}

Rect picture_bounds(const Picture *picture) {
    Rect bounds = {0};
    for (int y = 0; y < picture->height; y++) {
        const Pixel *row = picture_at(picture, 0, y);
        int left = 0, right = picture->width;
        while (left < right && row[left].channel[ALPHA] < FAINTEST_KEPT)
            left++;
        while (left < right && row[right - 1].channel[ALPHA] < FAINTEST_KEPT)
            right--;
        if (left < right)
            bounds = rect_union(bounds, (Rect){left, y, right - left, 1});
    }
    return bounds;
}

bool picture_is_opaque(const Picture *picture) {
    for (size_t i = 0; i < picture_area(picture); i++)
        if (picture->pixels[i].channel[ALPHA] < FAINTEST_OPAQUE)
            return false;
    return true;
}

void picture_trim(const Picture *picture, int x, int y, Image *image) {
    for (int row = 0; row < image->height; row++) {
        for (int column = 0; column < image->width; column++) {
            Pixel pixel = {0};
            if (x + column < picture->width)
                pixel = *picture_at(picture, x + column, y + row);
            int at = row * image->stride + column, alpha = pixel.channel[ALPHA] >> 3;
            image->colour[at] = alpha ? pixel_colour(pixel) : 0;
            if (image->alpha)
                image->alpha[at] = (uint8_t)alpha;
        }
    }
}

void picture_place(Picture *picture, int x, int y, const Image *image) {
    int width = int_min(image->width, picture->width - x);
    for (int row = 0; row < image->height; row++) {
        Pixel *out = picture_at(picture, x, y + row);
        for (int column = 0, at = row * image->stride; column < width; column++, at++)
            out[column] = pixel_from_colour(image->colour[at],
                                            image->alpha ? image->alpha[at] : ALPHA_OPAQUE);
    }
}
