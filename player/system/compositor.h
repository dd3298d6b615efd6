/* Draws the stage in software. Each frame the game lists everything that shows, back to front; the
 * compositor compares that with the last frame's list, and redraws only what differs. */
#pragma once

#include "common/image.h"
#include "common/rect.h"

/* An Image made ready to draw. It owns its pixels. */
typedef struct Cel Cel;

enum { CEL_MAX_SIDE = 16384 };

/* Black, and clear if it has alpha. A side may be 0. */
Cel *cel_create(int width, int height, bool with_alpha, Error *error);
void cel_free(Cel *cel);
/* Call cel_commit after changing the pixels, and before drawing them. It gives the cel an identity
 * that no other has had, so the compositor never needs the cels of an earlier frame. */
Image *cel_image(Cel *cel);
bool cel_commit(Cel *cel, Error *error);
/* The same when only an area has changed, so that only that much of the stage is drawn again. */
bool cel_commit_area(Cel *cel, Rect area, Error *error);
Rect cel_bounds(const Cel *cel); /* at (0, 0) */
size_t cel_memory(const Cel *cel);

enum { TINT_NONE = 0xFFFFFF };

typedef struct {
    const Cel *cel;         /* must last until compositor_end */
    float x, y;             /* a place on the stage */
    float pivot_x, pivot_y; /* the point of the cel that goes there, and that it turns about */
    float scale_x, scale_y; /* a negative one mirrors */
    float angle;            /* degrees clockwise, after scaling */
    uint32_t tint;          /* 0xRRGGBB, multiplied in */
    uint8_t opacity;        /* 255 is solid */
    uint8_t light;          /* how far its colours are then moved toward white: 0 not at all */
} Drawing;

/* A drawing that is neither scaled nor turned goes to the nearest whole pixel, and stays sharp. */

/* The cel as it is, with its top left corner at a place. */
Drawing drawing_plain(const Cel *cel, int x, int y);
Rect drawing_bounds(const Drawing *drawing);
/* The cel's own alpha at the point that shows on a pixel of the stage. */
int drawing_alpha_at(const Drawing *drawing, int x, int y);

typedef struct Compositor Compositor;

typedef struct {
    const Image *stage; /* black wherever nothing was drawn */
    const Rect *changed;
    size_t changed_count;
} StageFrame;

Compositor *compositor_create(int width, int height, Error *error);
void compositor_free(Compositor *compositor);

void compositor_begin(Compositor *compositor);
/* Any numbers are safe: what is off the stage costs almost nothing. */
void compositor_draw(Compositor *compositor, const Drawing *drawing);
void compositor_fill(Compositor *compositor, Rect area, Colour colour, uint8_t opacity);
/* Does the drawing. The frame is valid until the next compositor_end. */
bool compositor_end(Compositor *compositor, StageFrame *frame, Error *error);
