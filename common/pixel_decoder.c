#include "common/pixel_decoder.h"

#include <zlib.h>

bool pixels_decode(PixelDecoder *decoder, Bytes bytes, const Image *previous, Image *out) {
    (void)decoder, (void)previous;
    uLongf size = image_memory(out->width, out->height, out->alpha);
    return uncompress((Bytef *)out->colour, &size, bytes.data, bytes.size) == Z_OK;
}
