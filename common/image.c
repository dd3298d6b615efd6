#include "common/image.h"

#include <stdlib.h>

static int stride_for(int width) {
    return (width + IMAGE_ROW_UNIT - 1) / IMAGE_ROW_UNIT * IMAGE_ROW_UNIT;
}

static size_t plane_length(int width, int height) {
    return (size_t)stride_for(width) * (size_t)height + IMAGE_SLACK;
}

size_t image_memory(int width, int height, bool with_alpha) {
    return plane_length(width, height) * (sizeof(Colour) + with_alpha);
}

bool image_create(Image *image, int width, int height, bool with_alpha, Error *error) {
    *image = (Image){0};
    Colour *colour = calloc(plane_length(width, height), sizeof(Colour) + with_alpha);
    if (!colour)
        return error_no_memory(error);
    uint8_t *alpha = with_alpha ? (uint8_t *)(colour + plane_length(width, height)) : NULL;
    *image = (Image){width, height, stride_for(width), colour, alpha};
    return true;
}

void image_free(Image *image) {
    free(image->colour);
    *image = (Image){0};
}

static Colour mean_colour(const Image *image, Rect area) {
    unsigned red = 0, green = 0, blue = 0, count = (unsigned)(area.width * area.height);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            Colour colour = image->colour[y * image->stride + x];
            red += colour >> 10;
            green += colour >> 5 & 31;
            blue += colour & 31;
        }
    return (Colour)((red + count / 2) / count << 10 | (green + count / 2) / count << 5 |
                    (blue + count / 2) / count);
}

void image_stretch(const Image *from, Rect area, Image *to) {
    for (int y = 0; y < to->height; y++)
        for (int x = 0; x < to->width; x++) {
            int left = x * area.width / to->width, right = (x + 1) * area.width / to->width;
            int top = y * area.height / to->height, bottom = (y + 1) * area.height / to->height;
            to->colour[y * to->stride + x] =
                mean_colour(from, (Rect){area.x + left, area.y + top, int_max(right - left, 1),
                                         int_max(bottom - top, 1)});
        }
}
