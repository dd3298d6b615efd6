#include "common/background.h"

#include "common/background_format.h"
#include "common/pixel_decoder.h"

static bool open_strips(Background *background, const Container *container, Error *error) {
    const void *pixels, *records;
    size_t count;
    if (!container_array(container, TAG_BACKGROUND_PIXELS, 1, &pixels, &background->pixels.size,
                         error) ||
        !container_array(container, TAG_BACKGROUND_STRIPS, sizeof(uint32_t), &records, &count,
                         error))
        return false;
    const uint32_t *ends = background->strip_ends = records;
    background->pixels.data = pixels;
    bool ok =
        count == (size_t)background->strip_count && ends[count - 1] == background->pixels.size;
    for (size_t i = 1; ok && i < count; i++)
        ok = ends[i] >= ends[i - 1];
    return ok || error_set(error, "the background's table of strips is damaged");
}

bool background_open(Background *background, Bytes file, Error *error) {
    Container container;
    if (!container_open(&container, file, BACKGROUND_FORMAT, error))
        return false;
    const BackgroundHeader *header =
        container_record(&container, TAG_BACKGROUND_HEADER, sizeof *header, error);
    if (!header)
        return false;
    if (int_min(header->width, header->height) < 1 ||
        int_max(header->width, header->height) > BACKGROUND_MAX_SIDE || header->has_alpha > 1)
        return error_set(error, "the background's header is damaged");
    *background = (Background){.width = header->width,
                               .height = header->height,
                               .strip_count = (header->width + STRIP_WIDTH - 1) / STRIP_WIDTH,
                               .has_alpha = header->has_alpha};
    return open_strips(background, &container, error);
}

bool background_decode_strip(const Background *background, int strip, Image *out, Error *error) {
    uint32_t start = strip ? background->strip_ends[strip - 1] : 0;
    Bytes bytes = {background->pixels.data + start, background->strip_ends[strip] - start};
    PixelDecoder decoder = {0};
    bool ok = pixels_decode(&decoder, bytes, NULL, out, error);
    pixel_decoder_free(&decoder);
    return ok || error_prefix(error, "strip %d", strip + 1);
}
