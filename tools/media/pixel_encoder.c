#include "tools/media/pixel_encoder.h"

#include <zlib.h>

bool pixels_encode(const Image *image, const Image *previous, Buffer *out, Error *error) {
    (void)previous;
    uLong size = image_memory(image->width, image->height, image->alpha);
    uLongf room = compressBound(size), used = room;
    uint8_t *into = buffer_extend(out, room);
    if (!into || compress(into, &used, (const Bytef *)image->colour, size) != Z_OK)
        return error_no_memory(error);
    out->size -= room - used;
    return true;
}
