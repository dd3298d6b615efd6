#include "player/system/screenshot.h"

#include "common/file.h"

#include <png.h>
#include <stdlib.h>

static uint8_t *rgb_of(const Image *stage) {
    uint8_t *rgb = calloc((size_t)stage->width * (size_t)stage->height, 3), *next = rgb;
    for (int y = 0; rgb && y < stage->height; y++)
        for (int x = 0; x < stage->width; x++)
            for (int shift = 10; shift >= 0; shift -= 5)
                *next++ = channel_to_byte(stage->colour[y * stage->stride + x] >> shift);
    return rgb;
}

bool screenshot_write(const Image *stage, const char *path, Error *error) {
    OutputFile output;
    if (!output_open(&output, path, error))
        return false;
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)stage->width,
                     .height = (png_uint_32)stage->height,
                     .format = PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    uint8_t *rgb = rgb_of(stage);
    bool written = rgb && png_image_write_to_stdio(&png, output.stream, 0, rgb, 0, NULL);
    /* When it was the stream that failed, committing names the cause better. */
    bool done = written || ferror(output.stream)
                    ? output_commit(&output, error)
                    : error_set(error, "%s: %s", path, rgb ? png.message : OUT_OF_MEMORY);
    output_abandon(&output);
    free(rgb);
    return done;
}
