/* Unpacks the pixels of one picture of a sprite, or one strip of a background. */
#pragma once

#include "common/image.h"

typedef struct {
    int unused;
} PixelDecoder;

/* False if the bytes are damaged. */
bool pixels_decode(PixelDecoder *decoder, Bytes bytes, const Image *previous, Image *out);
