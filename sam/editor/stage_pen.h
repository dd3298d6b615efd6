/* The colours and strokes of the editor's marks on the canvas. */
#pragma once

#include "sam/editor/stage_pane.h"

enum {
    DESK = 0x45474D,
    DROP = 0x2EE6A6,
    SELECTED = 0x2F8FFF,
    SELECTED_SHARED = 0xB36BFF,
    HOT_SPOT = 0x00C2B0,
    PATH = 0xFFB400,
    GUIDE = 0xFF3D9A,
    WHITE = 0xFFFFFF,
};

void set_colour(cairo_t *cairo, unsigned rgb, double alpha);
/* Adds a box of the world to cairo's path, on whole pixels of the screen less the inset. */
void trace_box(const StagePane *pane, cairo_t *cairo, Box box, double inset);
/* With a dark edge, so that it shows on any picture. */
void stroke(cairo_t *cairo, unsigned rgb, double alpha, double width);
/* A label whose bottom left corner is at a place on the screen. */
void write_tag(const StagePane *pane, cairo_t *cairo, const char *text, Point at, unsigned rgb);
