/* Puts one drawing on an image at once, by the quickest way that suits it. */
#pragma once

#include "player/system/draw/path.h"
#include "player/system/draw/placement.h"

/* The target has no alpha. Areas are inside it, and inside the placement's bounds. */
typedef struct {
    const Image *target;
    const DrawPath *path;
} Painter;

void paint_drawing(const Painter *painter, const Drawing *drawing, const Placement *placement,
                   Rect area);
void paint_fill(const Painter *painter, Colour colour, uint8_t opacity, Rect area);
