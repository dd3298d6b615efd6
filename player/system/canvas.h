/* A sheet that a child paints on. It starts clear, and owns its cel. Places are in its own pixels,
 * and any numbers are safe. */
#pragma once

#include "common/buffer.h"
#include "player/system/compositor.h"

typedef struct Canvas Canvas;

enum { CANVAS_MAX_SIDE = 4096 };

Canvas *canvas_create(int width, int height, Error *error);
void canvas_free(Canvas *canvas);
const Image *canvas_image(const Canvas *canvas);

/* Commits what has been painted since the last call, so that only that part is drawn again. The cel
 * is the same one for the canvas's whole life. */
const Cel *canvas_cel(Canvas *canvas, Error *error);

typedef struct {
    Colour colour;
    double width;
    bool erases;
} Brush;

/* A line with round ends. One that starts where the last ended, with the same brush, goes on with
 * that stroke: its edge is as smooth however many pieces it is made of. Gives the box
 * that it went over. */
Rect canvas_stroke(Canvas *canvas, Brush brush, double from_x, double from_y, double to_x,
                   double to_y);
/* Paints a drawing of some other cel, just as the compositor would show it. */
bool canvas_stamp(Canvas *canvas, const Drawing *drawing, Error *error);
/* Fills the patch of one colour around a pixel, and that colour's share of the soft edges. */
bool canvas_flood(Canvas *canvas, int x, int y, Colour colour, Error *error);
void canvas_clear(Canvas *canvas);

/* Into an empty buffer (docs/formats/canvas.md). */
bool canvas_save(const Canvas *canvas, Buffer *out, Error *error);
/* The bytes need not be aligned. A picture of another size is cut, or left clear, at the right and
 * the bottom. Damage is an error that leaves the canvas as it was. */
bool canvas_load(Canvas *canvas, Bytes saved, Error *error);
