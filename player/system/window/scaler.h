/* Stretches the stage to the size of the window, an area at a time, as 0x00RRGGBB pixels. An area
 * comes out just as it would if the whole were done, so only what changed need be. */
#pragma once

#include "common/image.h"
#include "player/system/window/viewport.h"

/* An output pixel is source pixel `first`, moved toward the next by `weight` 256ths. */
typedef struct {
    uint16_t first, weight;
} Tap;

typedef struct {
    Size from, to;
    Tap *across, *down;
    uint32_t *source_row, *stretched_rows[2];
} Scaler;

bool scaler_create(Scaler *scaler, Size from, Size to, Error *error);
void scaler_free(Scaler *scaler);

/* Writes each pixel that an area of the stage affects, and returns where those are. `pitch` is in
 * pixels. */
Rect scaler_draw(Scaler *scaler, const Image *stage, Rect area, uint32_t *out, ptrdiff_t pitch);
