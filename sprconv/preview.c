#include "sprconv/preview.h"

#include "tools/media/media_stream.h"

#include <math.h>

enum { CHECKER_SIZE = 8, CHECKER_LIGHT = 0x6739, CHECKER_DARK = 0x4E73 };

static void draw_frame(Picture *onto, int left, int top, const Picture *frame) {
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            const Pixel pixel = *picture_at(frame, x, y);
            Colour under = (x / CHECKER_SIZE + y / CHECKER_SIZE) % 2 ? CHECKER_DARK : CHECKER_LIGHT;
            Colour colour =
                colour_blend(under, pixel_colour(pixel), alpha_weight(pixel.channel[ALPHA] >> 3));
            *picture_at(onto, left + x, top + y) = pixel_from_colour(colour, ALPHA_OPAQUE);
        }
    }
}

static bool write_sheet(SpriteFile *file, const char *path, Picture *sheet, Error *error) {
    const Sprite *sprite = &file->sprite;
    int columns = (int)ceil(sqrt((double)sprite->frame_count * sprite->height / sprite->width));
    columns = int_min(columns, sprite->frame_count);
    int rows = (sprite->frame_count + columns - 1) / columns;
    if (!media_check_size(columns * sprite->width, rows * sprite->height, MEDIA_MAX_SIDE, error))
        return error_set(error, "%s: %s. Write a .gif or an .apng instead", path, error->message);
    if (!picture_resize(sheet, columns * sprite->width, rows * sprite->height, error))
        return false;
    for (int frame = 0; frame < sprite->frame_count; frame++) {
        if (!sprite_file_seek(file, frame, error))
            return false;
        draw_frame(sheet, frame % columns * sprite->width, frame / columns * sprite->height,
                   &file->frame);
    }
    return picture_write_png(path, sheet, error);
}

static bool write_frames(SpriteFile *file, PictureWriter *writer, Picture *canvas, Error *error) {
    const Sprite *sprite = &file->sprite;
    if (!picture_resize(canvas, sprite->width, sprite->height, error))
        return false;
    for (int frame = 0; frame < sprite->frame_count; frame++) {
        if (!sprite_file_seek(file, frame, error))
            return false;
        draw_frame(canvas, 0, 0, &file->frame);
        if (!picture_writer_add(writer, canvas, 1 / sprite->fps, error))
            return false;
    }
    return picture_writer_finish(writer, error);
}

bool preview_write(SpriteFile *file, const char *path, PictureFormat format, bool *lost_colours,
                   Error *error) {
    Picture canvas = {0};
    PictureWriter writer = {0};
    bool ok = format == WRITE_PNG ? write_sheet(file, path, &canvas, error)
                                  : picture_writer_open(&writer, path, format, file->sprite.width,
                                                        file->sprite.height, error) &&
                                        write_frames(file, &writer, &canvas, error);
    *lost_colours = writer.lost_colours;
    picture_writer_close(&writer);
    picture_free(&canvas);
    return ok;
}
