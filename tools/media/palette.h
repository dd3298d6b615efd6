/* Chooses the 256 colours that a GIF has for one picture. */
#pragma once

#include "tools/media/picture.h"

enum { PALETTE_SIZE = 256 };

/* The picture is opaque, with 15-bit colours. Fills the palette with 0xAARRGGBB and `indexes` with
 * a byte a pixel. False if there were too many colours, so that some were given their nearest. */
bool palette_apply(const Picture *picture, uint32_t palette[PALETTE_SIZE], uint8_t *indexes,
                   int stride);
