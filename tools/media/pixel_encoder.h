/* Packs the pixels of one picture of a sprite, or one strip of a background, without loss. */
#pragma once

#include "common/buffer.h"
#include "common/image.h"

/* Appends to `out`. `previous` is the picture before, with the same size and planes, or NULL for a
 * key. */
bool pixels_encode(const Image *image, const Image *previous, Buffer *out, Error *error);
