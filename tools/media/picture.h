/* A picture as the artist saved it: eight bits a channel, with straight alpha. It owns its pixels,
 * which are in rows from the top with no gaps. A zeroed Picture is empty. */
#pragma once

#include "common/image.h"
#include "common/rect.h"

enum { RED, GREEN, BLUE, ALPHA };

typedef struct {
    uint8_t channel[4];
} Pixel;

typedef struct {
    int width, height;
    Pixel *pixels;
} Picture;

/* Keeps the pixels if the size is the same; otherwise they become black and clear. */
bool picture_resize(Picture *picture, int width, int height, Error *error);
void picture_free(Picture *picture);

static inline size_t picture_area(const Picture *picture) {
    return (size_t)picture->width * (size_t)picture->height;
}

static inline Pixel *picture_at(const Picture *picture, int x, int y) {
    return picture->pixels + (size_t)y * (size_t)picture->width + x;
}

static inline Colour pixel_colour(Pixel pixel) {
    return colour_from_rgb(pixel.channel[RED], pixel.channel[GREEN], pixel.channel[BLUE]);
}

static inline Pixel pixel_from_colour(Colour colour, unsigned alpha) {
    return (Pixel){{channel_to_byte(colour >> 10), channel_to_byte(colour >> 5),
                    channel_to_byte(colour), channel_to_byte(alpha)}};
}

/* The smallest rectangle that holds all that still shows at five bits of alpha. */
Rect picture_bounds(const Picture *picture);
bool picture_is_opaque(const Picture *picture);

/* Fills an Image from the picture's pixels at (x, y) onward, dropping the low three bits. What is
 * clear, or beyond the picture, becomes black and clear. */
void picture_trim(const Picture *picture, int x, int y, Image *image);
/* The reverse: puts as much of an Image as fits at (x, y). */
void picture_place(Picture *picture, int x, int y, const Image *image);
