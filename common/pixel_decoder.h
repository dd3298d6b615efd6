/* Unpacks the pixels of one picture of a sprite, or one strip of a background. */
#pragma once

#include "common/image.h"

/* Working memory, which grows to what the largest picture needs. A zeroed one is ready for use. */
typedef struct {
    struct ZSTD_DCtx_s *zstd;
    uint8_t *bytes;
    size_t capacity;
} PixelDecoder;

/* `previous` is the picture before, with the size and planes of `out`, or NULL for a key. */
bool pixels_decode(PixelDecoder *decoder, Bytes packed, const Image *previous, Image *out,
                   Error *error);
void pixel_decoder_free(PixelDecoder *decoder);
