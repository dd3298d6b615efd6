/* What the parts of the canvas share. */
#pragma once

#include "player/system/canvas.h"

struct Canvas {
    Cel *cel;
    Image image; /* the cel's */
    Rect changed;
    /* A byte a pixel, 0 outside `marked`: how much the stroke in hand has covered, or a flood. */
    uint8_t *marks;
    Rect marked;
    Brush brush;
    double end_x, end_y;
};

/* Ends the stroke in hand, and leaves every mark 0. */
void canvas_clear_marks(Canvas *canvas);

/* A pixel with its colour multiplied by its alpha, in which mixing is adding. Blue, green, red,
 * then alpha, each from 0 to PAINT_FULL. */
typedef struct {
    int parts[4];
} Paint;

enum { PAINT_FULL = 31 * ALPHA_OPAQUE, PAINT_ALPHA = 3 };

static inline Paint paint_of(Colour colour, int alpha) {
    return (Paint){{(colour & 31) * alpha, (colour >> 5 & 31) * alpha, (colour >> 10 & 31) * alpha,
                    31 * alpha}};
}

static inline Paint paint_at(const Image *image, int at) {
    return paint_of(image->colour[at], image->alpha[at]);
}

/* Adds `share` 255ths of the change from one paint to another to a pixel. */
static inline void paint_shift(Image *image, int at, Paint from, Paint to, int share) {
    Paint paint = paint_at(image, at);
    for (int i = 0; i < 4; i++)
        paint.parts[i] = int_max(paint.parts[i] * 255 + (to.parts[i] - from.parts[i]) * share, 0);
    int weight = paint.parts[PAINT_ALPHA], colour = 0;
    int alpha = int_min((weight + 31 * 255 / 2) / (31 * 255), ALPHA_OPAQUE);
    for (int i = 0; alpha && i < 3; i++)
        colour |= int_min((paint.parts[i] * 31 + weight / 2) / weight, 31) << (5 * i);
    image->colour[at] = (Colour)colour;
    image->alpha[at] = (uint8_t)alpha;
}
