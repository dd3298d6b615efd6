#include "tools/bgconv/convert.h"

#include "common/background.h"
#include "common/background_format.h"
#include "common/file.h"
#include "tools/bgconv/dither.h"
#include "tools/media/picture_source.h"
#include "tools/media/pixel_encoder.h"

static bool read_picture(PictureSource *source, Error *error) {
    MediaStep step = picture_source_next(source, error);
    if (step == MEDIA_FRAME)
        step = picture_source_next(source, error);
    if (step == MEDIA_FRAME)
        return error_set(error, "%s: this is an animation, but a background is one still picture",
                         source->path);
    return step == MEDIA_END;
}

static bool pack_strips(const Picture *picture, bool has_alpha, Buffer *ends, Buffer *pixels,
                        Error *error) {
    Image strip;
    bool ok = image_create(&strip, STRIP_WIDTH, picture->height, has_alpha, error);
    for (int x = 0; ok && x < picture->width; x += STRIP_WIDTH) {
        picture_trim(picture, x, 0, &strip);
        ok = pixels_encode(&strip, NULL, pixels, error);
        buffer_append(ends, &(uint32_t){(uint32_t)pixels->size}, sizeof(uint32_t));
    }
    image_free(&strip);
    return ok && buffer_check(ends, error);
}

static bool write_background(const Picture *picture, const char *output, Error *error) {
    BackgroundHeader header = {picture->width, picture->height, !picture_is_opaque(picture)};
    Buffer ends = {0}, pixels = {0}, file = {0};
    bool ok = pack_strips(picture, header.has_alpha, &ends, &pixels, error);
    const ContainerPart parts[] = {{TAG_BACKGROUND_HEADER, {(const void *)&header, sizeof header}},
                                   {TAG_BACKGROUND_STRIPS, buffer_bytes(&ends)},
                                   {TAG_BACKGROUND_PIXELS, buffer_bytes(&pixels)}};
    ok = ok && container_build(&file, BACKGROUND_FORMAT, parts, COUNT_OF(parts), error) &&
         file_write(output, buffer_bytes(&file), error);
    buffer_free(&ends);
    buffer_free(&pixels);
    buffer_free(&file);
    return ok;
}

bool background_convert(const char *source, const char *output, const PictureOptions *options,
                        Error *error) {
    if (folder_exists(source))
        return error_set(error, "%s: this is a folder, but a background is one picture", source);
    PictureSource pictures;
    bool ok = picture_source_open(&pictures, source, options, BACKGROUND_MAX_SIDE, error) &&
              read_picture(&pictures, error);
    if (ok && !options->no_dither)
        dither_picture(&pictures.picture);
    ok = ok && write_background(&pictures.picture, output, error);
    picture_source_close(&pictures);
    return ok;
}
