/* Pixels as the player holds them: a plane of 15-bit colour and a plane of 5-bit alpha. */
#pragma once

#include "common/error.h"
#include "common/rect.h"

typedef uint16_t Colour; /* 0RRRRRGGGGGBBBBB */

enum { ALPHA_OPAQUE = 31, IMAGE_ROW_UNIT = 16, IMAGE_SLACK = 32 };

/* Rows are `stride` pixels apart in both planes. The stride is a multiple of IMAGE_ROW_UNIT, and
 * IMAGE_SLACK pixels follow each plane, so vector code may read past the end of any row. Alpha is
 * straight, not premultiplied, and 0 beyond `width`. */
typedef struct {
    int width, height, stride;
    Colour *colour;
    uint8_t *alpha; /* NULL in an image that is opaque all over */
} Image;

/* Black, and clear if it has alpha. */
bool image_create(Image *image, int width, int height, bool with_alpha, Error *error);
void image_free(Image *image);
size_t image_memory(int width, int height, bool with_alpha);
/* Fills `to` with the colours of an area. Each pixel is the mean of those that it stands for, so
 * thin strokes survive in a thumbnail. */
void image_stretch(const Image *from, Rect area, Image *to);

static inline Colour colour_from_rgb(unsigned red, unsigned green, unsigned blue) {
    return (Colour)((red >> 3) << 10 | (green >> 3) << 5 | blue >> 3);
}

/* From 0xRRGGBB. */
static inline Colour colour_from_number(uint32_t rgb) {
    return colour_from_rgb(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255);
}

/* Five bits of colour or alpha as eight, with 31 as 255. */
static inline uint8_t channel_to_byte(unsigned five_bits) {
    return (uint8_t)((five_bits & 31) << 3 | (five_bits & 31) >> 2);
}

/* The one definition of blending, which every drawing path must match. `weight` is 0 to 32. */
static inline Colour colour_blend(Colour under, Colour over, unsigned weight) {
    const uint32_t fields = 0x03E07C1F, halves = 0x02004010;
    uint32_t from = (under | (uint32_t)under << 16) & fields;
    uint32_t to = (over | (uint32_t)over << 16) & fields;
    uint32_t mixed = (from * (32 - weight) + to * weight + halves) >> 5 & fields;
    return (Colour)(mixed | mixed >> 16);
}

static inline unsigned alpha_weight(unsigned alpha) {
    return alpha + (alpha >> 4);
}
