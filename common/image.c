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
